// What the table sends. docs/phones-protocol.md says what each part means.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Action = { [key: string]: Json };
export type Words = { [key: string]: string };

export interface Offer {
  label: string;
  action: Action;
  refusal?: string;
  direct?: boolean;
}
export interface Row {
  name: string;
  terms: string;
  text: string;
  offer: Offer | null;
}
export interface Group {
  title: string;
  rows: Row[];
}
export interface Tab {
  title: string;
  groups: Group[];
}
export interface Chip {
  name: string;
  remainder: string;
  own: boolean;
  text: string;
  offers: Offer[];
}
export interface Track {
  title: string;
  marks: string[];
  spoken: string[];
  maximum: number;
  left: string;
  note: string;
}
export interface Reserve {
  title: string;
  text: string;
  note: string;
  dots: (Offer & { filled: boolean })[];
}

export interface Sheet {
  name: string;
  status: string;
  track: Track;
  reserve: Reserve | null;
  notices: Row[];
  chips: Chip[];
  buttons: Offer[];
  stats: Row[];
  groups: Group[];
  experience: { text: string; offer?: Offer };
  moves: Tab;
  powers: Tab;
}

export interface BoardLine {
  name: string;
  condition: string;
  marks: string[];
  acting: boolean;
  notes: string[];
}
export interface Board {
  clock: string;
  sections: { title: string; lines: BoardLine[]; more: string }[];
  lastRoll?: Row;
}
export interface NewsItem {
  headline: string;
  text: string;
}
export interface Hand {
  requests: string[];
  roll?: Offer;
  undo?: Offer;
  question?: Group;
}
export interface View {
  board?: Board;
  me?: Action;
  sheet?: Sheet;
  news?: NewsItem[];
  hand?: Hand;
}

export interface Field {
  kind: "choice" | "several" | "number" | "switch";
  key: string;
  label: string;
  place?: number;
  options?: { value: Json; label: string }[];
  min?: number;
  max?: number;
  usual?: number;
}
export interface Term {
  name: string;
  note: string;
  value: string;
  tick: string;
  on: boolean;
}
export interface Thrown {
  label: string;
  faces: number[];
  dropped: number;
  result: string;
}
export interface Picks {
  title: string;
  items: { id: string; name: string; picked: boolean }[];
}

export interface Answer {
  ok: boolean;
  error?: string;
  log?: string;
}
export interface Form extends Answer {
  title: string;
  about: string;
  action: Action;
  tickKey: string;
  stands: boolean;
  request?: boolean;
  rolls?: boolean;
  fields?: Field[];
  resultFields?: Field[];
  terms?: Term[];
  odds?: { label: string; text: string }[];
  typeable?: { key: string; label: string }[];
  thrown?: Thrown[];
  heading?: string;
  text?: string;
  picks?: Picks[];
  consequences?: string[];
}

/** What every part of the page may use. */
export interface Page {
  words: Words;
  view: View;
  draw(): void;
  say(text: string): void;
  take(offer: Offer): void;
  send(action: Action): Promise<Answer>;
  /** Rejects while the table cannot be reached. */
  ask(path: string, body?: Json): Promise<unknown>;
}

export type Child = Shape | string | false | null | undefined;
export type Properties = { [name: string]: string | number | boolean | undefined | ((event: Event) => void) };
export interface Shape {
  tag: string;
  properties: Properties;
  children: Child[];
}
