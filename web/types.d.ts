// The shapes of the service's replies, which src/app/protocol.rs defines.

export type Side = "X" | "O";
/** English, then Chinese. */
export type Both<T = string> = [T, T];
export type Stone = { cell: string; side: Side };
/** The page hands these back as it got them. */
export type Opaque = object | string;
export type Command = Opaque | { move: { cell: string; ply: number } };
export type Control = "takeX" | "takeO" | "addTwo" | "accept" | "decline" | "withdraw" | "rematch" | "undo" | "draw" | "resign";
export type Tool = "hint" | "analysis" | "review" | "showLine";

export interface GameView {
  game: string;
  name: string;
  rule: string;
  width: number;
  height: number;
  allowsStones: boolean;
  hasStones: boolean;
  rows: "top" | "bottom";
  starPoints: string[];
  round: number;
  setup: Stone[];
  moves: Stone[];
  toMove: Side | null;
  playable: string[];
  completed: string[];
  isShapeLost: boolean;
  players: Record<Side, { side: string; name: string; wins: number; hasTurn: boolean; msLeft: number | null; isClockRunning: boolean }>;
  headline: string;
  status: string;
  lastMove: string;
  guidance: string;
  hasSides: boolean;
  pickLabels: Partial<Record<Control, string>>;
  offer: string;
  footnotes: string[];
  outcome: "win" | "loss" | "draw" | null;
  vacancy: "invite" | "take" | null;
  isComputersTurn: boolean;
  controls: Partial<Record<Control, Command>>;
}

export type Note = { cell: string; kind: string; label: string; spoken: string };

export interface StudyView {
  ply: number;
  line: Stone[];
  caption: string;
  advised: string | null;
  notes: Note[];
  forbidden: { cell: string; why: string; lines: [string, string][] }[];
  remark: string;
  comments: string[];
  signs: string[];
  legends: string[];
  tools: Tool[];
  showsAnalysis: boolean;
  lineLabel: string;
  retry: Command | null;
  link: string;
  searches: Opaque[];
}

export type Summary = { game: string; opponent: string; result: string };

export interface GameReply {
  view: GameView;
  subject: Opaque;
  idle: StudyView;
  summary: Both<Summary>;
  save: string;
  revision: number;
  notes: Both[];
}

export type TimeControl = { seconds: number; increment: number };

export interface Choice {
  game: string;
  opening: "swap2" | null;
  opponent: string;
  other_starts: boolean;
  clock: TimeControl | null;
  name: string;
  other_name: string;
}

export interface Catalogue {
  labels: Record<string, Both>;
  games: { value: string; name: Both; rule: Both }[];
  fives: Catalogue["games"];
  swap2: Both;
  opponents: { value: string; name: Both; starters: [Both, Both]; stoneStarters: [Both, Both] }[];
  clocks: { value: TimeControl | null; name: Both }[];
  usualChoice: Choice;
  replyMs: number;
}

export type Invitation = { url: string; qr: string[]; is_private: boolean; home: string | null };

/** How a game, or a study, tells the screen of itself. */
export interface Listener {
  changed(): void;
  failed(error: unknown): void;
}
