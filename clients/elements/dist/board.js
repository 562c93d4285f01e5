import {
  TengenBoard
} from "./chunk-7MYD2FBD.js";
export {
  TengenBoard
};
