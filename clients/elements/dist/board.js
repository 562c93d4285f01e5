import {
  TengenBoard
} from "./chunk-EJKONK7F.js";
export {
  TengenBoard
};
