import {
  TengenLobby,
  TengenMatch,
  TengenStudy
} from "./chunk-JKNOPCZT.js";
import {
  TengenBoard
} from "./chunk-7MYD2FBD.js";
export {
  TengenBoard,
  TengenLobby,
  TengenMatch,
  TengenStudy
};
