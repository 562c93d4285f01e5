// The elements as React components, with each event as a prop.
import { createComponent, type EventName } from '@lit/react';
import React from 'react';
import { TengenBoard, TengenLobby, TengenMatch, TengenStudy, type Details, type TengenEvent } from './index.js';

type Event<Name extends keyof Details> = EventName<TengenEvent<Name>>;

const events = {
  onMatchChange: 'tengen-change' as Event<'tengen-change'>,
  onFinish: 'tengen-finish' as Event<'tengen-finish'>,
  onOpen: 'tengen-open' as Event<'tengen-open'>,
  onStudy: 'tengen-study' as Event<'tengen-study'>,
  onReview: 'tengen-review' as Event<'tengen-review'>,
  onLeave: 'tengen-leave' as Event<'tengen-leave'>,
  onLogin: 'tengen-login' as Event<'tengen-login'>,
  onSession: 'tengen-session' as Event<'tengen-session'>,
  onNotice: 'tengen-notice' as Event<'tengen-notice'>,
  onFailure: 'tengen-failure' as Event<'tengen-failure'>,
};

export const Board = createComponent({
  react: React,
  tagName: 'tengen-board',
  elementClass: TengenBoard,
  events: { onPick: 'tengen-pick' as Event<'tengen-pick'>, onAim: 'tengen-aim' as Event<'tengen-aim'> },
});

export const Match = createComponent({ react: React, tagName: 'tengen-match', elementClass: TengenMatch, events });

export const Lobby = createComponent({ react: React, tagName: 'tengen-lobby', elementClass: TengenLobby, events });

export const Study = createComponent({ react: React, tagName: 'tengen-study', elementClass: TengenStudy, events });
