import {
  TengenLobby,
  TengenMatch,
  TengenStudy
} from "./chunk-STNX5KPC.js";
import {
  TengenBoard
} from "./chunk-EJKONK7F.js";
export {
  TengenBoard,
  TengenLobby,
  TengenMatch,
  TengenStudy
};
