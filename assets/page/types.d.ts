// What the host sends, for the type checker alone. `src/app/game/remote` and `src/server/board.rs` write it.

export interface View {
  revision: number;
  game: "cuchess" | "cubar";
  seat: number | null;
  to_move: number;
  status: string;
  winners: number[];
  moves: string[];
  clock_running: boolean;
  clocks?: number[];
  rack_sizes?: number[];
  bag?: number;
  page: Page;
}

export interface Page {
  headline: string;
  message: string;
  tone: "plain" | "good" | "error";
  is_my_turn: boolean;
  focus: string | null;
  players: Player[];
  round: string | null;
  rack: { colour: string; picture: string; count: number; is_chosen: boolean; fits: boolean }[] | null;
  promotion: { role: string; picture: string }[];
  buttons: ActionButton[];
  is_forced: boolean;
  question: { title: string; text: string; yes: string; no: string } | null;
  notices: { id: string; text: string }[];
  disclosures: string[];
}

export interface Player {
  name: string;
  initial: string;
  colour: string;
  note: string;
  is_away: boolean;
  points: string | null;
  picture: string | null;
  open_rack: string[] | null;
}

export interface ActionButton {
  action: string;
  label: string;
  is_enabled: boolean;
}

export type Action = string | { tap: string } | { choose: string } | { promote: string } | { answer: boolean };

export interface Board {
  svg: string;
  unit: number;
  middle: number;
  left: number;
  right: number;
  squares: Square[];
}

export interface Square {
  name: string;
  face: number;
  x: number;
  y: number;
  label: string;
  is_ghost: boolean;
  is_target: boolean;
}

export interface BoardOptions {
  middle: number;
  turned: boolean;
  dark: boolean;
}
