import {
  TengenLobby,
  TengenMatch,
  TengenStudy
} from "./chunk-ZNPKDCIB.js";
import {
  TengenBoard
} from "./chunk-EJKONK7F.js";
export {
  TengenBoard,
  TengenLobby,
  TengenMatch,
  TengenStudy
};
