// What the host sends, for the type checker alone. `src/app/game/remote` and `src/server` write it.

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
  title: string;
  headline: string;
  message: string;
  tone: "plain" | "good" | "error";
  is_my_turn: boolean;
  focus: string | null;
  players: Player[];
  menu_title: string;
  turns: string[];
  bag_label: string | null;
  rack: { colour: string; label: string; picture: string; count: number; is_chosen: boolean; fits: boolean }[] | null;
  promotion: { role: string; label: string; picture: string }[];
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
  pegs: Figure | null;
  points: Figure | null;
  picture: string | null;
  open_rack: { pictures: string[]; label: string } | null;
}

/** A number, and what a screen reader says in its place. */
export interface Figure {
  text: string;
  label: string;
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
  faces: { face: number; label: string }[];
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

export interface Text {
  joining: string;
  try_again: string;
  invited: string;
  scan: string;
  finding: string;
  not_joined: string;
  shut_out_title: string;
  shut_out: string;
  unreachable: string;
  reconnecting: string;
  close_up: string;
  resign_title: string;
  resign_effect: string;
  resign_yes: string;
  resign_no: string;
  promotion_title: string;
  move_example: string;
  turn_example: string;
  join: string;
  whole_net: string;
  cancel: string;
  busy: string;
}
