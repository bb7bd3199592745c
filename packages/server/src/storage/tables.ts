/** The database as the migrations leave it. Every query must run on SQLite and on PostgreSQL alike. */
export interface Tables {
  heroes: {
    /** The SHA-256 of the hero's key, which is itself kept nowhere. */
    id: string;
    epoch: number;
    name: string;
    look: number;
    map_id: string;
    room_id: string | null;
    tab: string;
    party_id: string | null;
    party_private: number;
    bot_run: string | null;
    health: number;
    /** JSON, as is the next. */
    whereabouts: string;
    progress: string;
    /** Copies from `progress`, for the leaderboards to sort by. */
    experience: number;
    hunted: number;
    coins: number;
  };
  /** Each hero's best run in each contest. */
  puzzle_scores: { contest: string; hero_id: string; moves: number; steps: number; elapsed_ms: number };
}
