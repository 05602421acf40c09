export interface Row {
  name: string;
  ours: number;
  peer: number;
  unit: string;
  goal: string;
  met: boolean;
  /** What the peer is, and whether it was measured here or is a quoted figure. */
  peerName: string;
  /** How many times better than the peer. */
  ratio: number;
  /** For a row that is the worst of all games, each one's figure. */
  byGame?: Record<string, number>;
  /** For a row that sums up several kinds of work, each one's figure. */
  parts?: Record<string, number>;
  /** Further figures, each in a unit of its own. */
  also?: { name: string; value: number; unit: string }[];
}
