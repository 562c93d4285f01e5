import {
  TengenLobby,
  TengenMatch,
  TengenStudy
} from "./chunk-ZNPKDCIB.js";
import {
  TengenBoard
} from "./chunk-EJKONK7F.js";

// clients/elements/src/react.ts
import { createComponent } from "@lit/react";
import React from "react";
var events = {
  onMatchChange: "tengen-change",
  onFinish: "tengen-finish",
  onOpen: "tengen-open",
  onStudy: "tengen-study",
  onReview: "tengen-review",
  onLeave: "tengen-leave",
  onLogin: "tengen-login",
  onSession: "tengen-session",
  onNotice: "tengen-notice",
  onFailure: "tengen-failure"
};
var Board = createComponent({
  react: React,
  tagName: "tengen-board",
  elementClass: TengenBoard,
  events: { onPick: "tengen-pick", onAim: "tengen-aim" }
});
var Match = createComponent({ react: React, tagName: "tengen-match", elementClass: TengenMatch, events });
var Lobby = createComponent({ react: React, tagName: "tengen-lobby", elementClass: TengenLobby, events });
var Study = createComponent({ react: React, tagName: "tengen-study", elementClass: TengenStudy, events });
export {
  Board,
  Lobby,
  Match,
  Study
};
