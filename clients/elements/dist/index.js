import {
  TengenLobby,
  TengenMatch,
  TengenStudy
} from "./chunk-HFASK7ZR.js";
import {
  TengenBoard
} from "./chunk-YJSQAMDI.js";
export {
  TengenBoard,
  TengenLobby,
  TengenMatch,
  TengenStudy
};
