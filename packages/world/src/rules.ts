/** The game's figures. Distances are in paces, which look the same on every map whatever its cell size. */

export const PIXELS_PER_PACE = 16;

export const SCREEN_PACES = { width: 40, height: 24 } as const;

export const HERO = {
  looks: 6,
  health: 200,
  radiusPaces: 0.5,
  walkPacesPerSecond: 5,
  runPacesPerSecond: 8,
  /** How far back a request may be dated, which lets a prediction made in good time come out exact. */
  backdateMs: 100,
  /** How far away an animal can be and still be hunted. */
  pursuitPaces: 50,
  /** How near it must be to talk to someone, or to play at a table. */
  handPaces: 5,
  /** How far it may then stray before the talk is over. */
  earshotPaces: 10,
  respawnMs: 3000,
  /** Animals leave a hero alone for this long after an arrival, unless it strikes first. */
  graceMs: 5000,
} as const;

export const PHYSICS = {
  /** Paces per second squared, as are both frictions. */
  gravity: 40,
  groundFriction: 30,
  iceFriction: 5,
  /** The share of its upward speed that a bounce keeps. */
  restitution: 0.5,
  leastLift: 1,
  /** The share of its speed that a knocked body passes to one that it hits. */
  shove: 0.6,
  /** In paces per second: the least shove that moves a body, and the least that breaks off what it is doing. */
  leastShove: 2.5,
  stagger: 7,
} as const;

/** The wounded heal by this share of their health each second, once left alone for a while. */
export const RECOVERY = { afterMs: 8000, sharePerSecond: 0.04 } as const;

export const LOOT = { reachPaces: 2.2, settleMs: 700, reservedMs: 15_000, lastsMs: 60_000 } as const;

/** Those who stop closer together than this spread out. */
export const ELBOW_ROOM_PACES = 0.9;

export const MAX_BODY_RADIUS_PACES = 2;

/** An animal remembers who hurt it for this long. */
export const GRUDGE_MS = 12_000;

export const CORPSE_MS = 2500;

/** Each level adds so much health, and this share of a first-level hero's damage. */
export const LEVELS = { experienceStep: 50, highest: 30, health: 20, might: 0.05 } as const;

/** A stroll begins this long after it is decided, so the news of it need not hurry. */
export const LEISURE_MS = 1000;
