import { type Bestiary, type SpeciesDefinition, speciesSchema } from "./species.ts";

const HUNTERS = ["hero", "wolf", "bear", "tiger"];

const rabbit: SpeciesDefinition = {
  look: "rabbit",
  health: 10,
  experience: 3,
  walkPacesPerSecond: 2.5,
  runPacesPerSecond: 7,
  radiusPaces: 0.4,
  fears: HUNTERS,
  respawnSeconds: 15,
  drops: [{ item: "coin" }, { item: "herb", chance: 0.5 }],
  behaviours: [
    { type: "evade", withinPaces: 3.5, freezeChance: 0.08 },
    { type: "patrol" },
    { type: "wander", chancePerSecond: 1 / 6 },
  ],
};

const deer: SpeciesDefinition = {
  look: "deer",
  health: 70,
  experience: 8,
  walkPacesPerSecond: 2.2,
  runPacesPerSecond: 7.2,
  radiusPaces: 0.8,
  fears: HUNTERS,
  drops: [{ item: "meat" }, { item: "pelt", chance: 0.5 }],
  behaviours: [
    { type: "evade", withinPaces: 4.5 },
    { type: "patrol" },
    { type: "herd" },
    { type: "wander", chancePerSecond: 1 / 12 },
  ],
};

const sheep: SpeciesDefinition = {
  look: "sheep",
  health: 50,
  experience: 2,
  walkPacesPerSecond: 1.6,
  runPacesPerSecond: 4.5,
  radiusPaces: 0.7,
  fears: HUNTERS,
  drops: [{ item: "meat" }],
  behaviours: [{ type: "evade", withinPaces: 2.5 }, { type: "patrol" }, { type: "herd" }, { type: "wander" }],
};

/** Pays no heed to anyone. It rests about as long as a walk takes, so half of a crowd of them is on the move. */
function tame({ fears: _fears, ...wild }: SpeciesDefinition): SpeciesDefinition {
  return { ...wild, behaviours: [{ type: "wander", chancePerSecond: wild.walkPacesPerSecond / 12 }] };
}

const PEOPLE = ["elder", "shepherd", "farmer", "innkeeper", "hermit", "guard", "child", "weaver"] as const;

function person(look: SpeciesDefinition["look"]): SpeciesDefinition {
  return {
    look,
    health: 1,
    walkPacesPerSecond: 1.8,
    runPacesPerSecond: 1.8,
    ethereal: true,
    behaviours: [{ type: "wander", chancePerSecond: 1 / 7 }],
  };
}

const definitions: Record<string, SpeciesDefinition> = {
  rabbit,
  deer,
  sheep,
  piglet: {
    look: "piglet",
    health: 60,
    experience: 12,
    walkPacesPerSecond: 2,
    runPacesPerSecond: 4,
    radiusPaces: 0.5,
    might: 0.5,
    respawnSeconds: 6,
    drops: [{ item: "coin", count: 2 }, { item: "meat" }],
    behaviours: [
      { type: "fight", magicChance: 0 },
      { type: "chase", leashPaces: 6 },
      { type: "wander", chancePerSecond: 1 / 5 },
    ],
  },
  "stray-sheep": {
    ...sheep,
    fears: ["hero"],
    drops: [],
    experience: 0,
    respawnSeconds: 5,
    behaviours: [{ type: "shy" }, { type: "wander", chancePerSecond: 1 / 25 }],
  },
  boar: {
    look: "boar",
    health: 140,
    experience: 20,
    walkPacesPerSecond: 1.8,
    runPacesPerSecond: 5,
    radiusPaces: 0.8,
    weight: 1.5,
    prey: ["hero"],
    drops: [{ item: "meat" }, { item: "coin", count: 3, chance: 0.7 }],
    behaviours: [
      { type: "charge" },
      { type: "fight", magicChance: 0 },
      { type: "chase", heroPaces: 3, leashPaces: 10 },
      { type: "evade" },
      { type: "patrol" },
      { type: "wander", chancePerSecond: 1 / 10 },
    ],
  },
  wolf: {
    look: "wolf",
    health: 300,
    experience: 45,
    walkPacesPerSecond: 2.6,
    runPacesPerSecond: 8.5,
    radiusPaces: 0.8,
    sightPaces: 13,
    prey: ["hero", "rabbit"],
    drops: [{ item: "pelt" }, { item: "coin", count: 4, chance: 0.7 }, { item: "potion", chance: 0.25 }],
    behaviours: [
      { type: "fight", healthyAbove: 100 },
      { type: "chase", aboveHealth: 200, heroPaces: 5.5 },
      { type: "evade" },
      { type: "patrol" },
      { type: "wander", chancePerSecond: 1 / 8 },
    ],
  },
  bear: {
    look: "bear",
    health: 600,
    experience: 100,
    walkPacesPerSecond: 1.7,
    runPacesPerSecond: 6,
    radiusPaces: 1.1,
    weight: 3,
    might: 1.8,
    prey: ["hero"],
    respawnSeconds: 60,
    drops: [
      { item: "pelt", count: 2 },
      { item: "meat", count: 2 },
      { item: "potion", chance: 0.6 },
      { item: "iron-spear", chance: 0.2 },
    ],
    behaviours: [
      { type: "fight", healthyAbove: 300 },
      { type: "chase", aboveHealth: 150, heroPaces: 6 },
      { type: "evade" },
      { type: "patrol" },
      { type: "wander" },
    ],
  },
  tiger: {
    look: "tiger",
    health: 2400,
    experience: 400,
    walkPacesPerSecond: 2.6,
    runPacesPerSecond: 9,
    radiusPaces: 1.4,
    weight: 6,
    might: 1.6,
    sightPaces: 14,
    prey: ["hero"],
    scalesToHeroes: 4,
    respawnSeconds: 90,
    drops: [
      { item: "coin", count: 12 },
      { item: "pelt", count: 3 },
      { item: "potion", count: 2 },
    ],
    behaviours: [
      { type: "charge", provokedPaces: 8 },
      { type: "fight", healthyAbove: 1200, magicChance: 0.25 },
      { type: "chase", heroPaces: 10 },
      { type: "evade" },
      { type: "patrol" },
      { type: "wander", chancePerSecond: 1 / 8 },
    ],
  },
  wisp: {
    look: "wisp",
    health: 1,
    walkPacesPerSecond: 5,
    runPacesPerSecond: 5,
    ethereal: true,
    behaviours: [{ type: "explore" }, { type: "wander" }],
  },
  ghost: {
    look: "ghost",
    health: 1,
    walkPacesPerSecond: 1.4,
    runPacesPerSecond: 1.4,
    ethereal: true,
    behaviours: [{ type: "patrol" }, { type: "wander", chancePerSecond: 1 / 3 }],
  },
  ...Object.fromEntries(PEOPLE.map((look) => [look, person(look)])),
  villager: person("farmer"),
  "tame-rabbit": tame(rabbit),
  "tame-deer": tame(deer),
  "tame-sheep": tame(sheep),
};

export function shippedSpecies(): Bestiary {
  return new Map(Object.entries(definitions).map(([id, definition]) => [id, speciesSchema.parse(definition)]));
}
