import {
  TengenBoard
} from "./chunk-YJSQAMDI.js";
export {
  TengenBoard
};
