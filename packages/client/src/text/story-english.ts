/** In what a person `says`, each line is a page of the dialogue. A quest's numbered entries are its steps. */
export const storyEnglish = {
  quests: {
    find: {
      title: "A Stranger in the Valley",
      0: {
        goal: "Find Elder Wen",
        tip: "Click him to talk, or press E.",
        tip_touch: "Tap him to talk.",
        says: "A traveller, and with a spear! Heaven is kind today.\nWild piglets are rooting up our turnips, just south of here. Would you see two of them off?\nTake these herbs. Chew one if you are hurt.",
      },
    },
    hunt: {
      title: "Trouble in the Turnips",
      0: {
        goal: "Hunt piglets in the turnip field",
        tip: "Click one to attack. Walk over what it drops.",
        tip_touch: "Tap one to attack. Walk over what it drops.",
      },
      1: {
        goal: "Tell Elder Wen",
        says: "There will be turnip soup this winter after all.\nThe pedlar in the square will take any coins that you find. But first you have earned a cup of tea. Step through the teahouse door and ask for Auntie Lan.",
      },
    },
    teahouse: {
      title: "Tea and Tiles",
      0: {
        goal: "Ask for Auntie Lan in the teahouse",
        says: "Sit, sit! The tea is free for whoever can put my tiles in order.\nThe old gates in these hills are locked the same way, so it is worth learning.",
      },
      1: {
        goal: "Solve the tile puzzle",
        tip: "Click the table to play. Hints are allowed.",
        tip_touch: "Tap the table to play. Hints are allowed.",
      },
    },
    herd: {
      title: "Counting Sheep",
      0: {
        goal: "Visit the shepherd",
        says: "I closed my eyes for one moment, and off they went.\nA sheep walks away from you, so get behind it and stroll toward the fold. Three would do. And no spear, please!",
      },
      1: { goal: "Drive strays into the fold", tip: "Walk up behind a sheep, with the fold beyond it." },
    },
    throw: {
      title: "A Stone's Throw",
      0: {
        goal: "Visit the farmer at the warren",
        tip: "The minimap's star marks the place.",
        says: "Rabbits! They eat my greens and laugh at my hoe.\nYou will never get close enough to stab one. Throw stones. Get three, and my grandfather's iron spear is yours.",
      },
      1: {
        goal: "Hit rabbits with stones",
        tip: "Right-click a rabbit to throw.",
        tip_touch: "Get near, then tap the Stone button.",
      },
    },
    outrun: {
      title: "Faster than Wolves",
      0: {
        goal: "Report to the guard on the east road",
        tip: "Double-click or hold Shift to run.",
        tip_touch: "Double-tap to run.",
        says: "Halt! There are wolves in those woods, and I have a letter for the hermit beyond them.\nDo not fight and do not stop. Run down the road to the far shrine before they gather.",
      },
      1: {
        goal: "Run from the guard's post to the far shrine",
        tip: "Double-click far ahead, or hold Shift. Keep to the road.",
        tip_touch: "Double-tap and keep your finger down. Keep to the road.",
      },
      2: {
        goal: "Take the letter to the hermit in the garden",
        tip: "Cross by the zigzag bridge. Click the minimap to look ahead.",
        tip_touch: "Cross by the zigzag bridge. Tap the minimap to look ahead.",
        says: "A letter! It says the tiger is awake. Iron will not trouble him.\nThere is a jade spear in the labyrinth's vault. A wisp lives there. It is no wiser than you, but it never gives up. Follow it.",
      },
    },
    wisp: {
      title: "The Patient Light",
      0: { goal: "Follow the labyrinth's wisp", tip: "Stay close. It tries every turning and backs out of dead ends." },
      1: {
        goal: "Reach the end of the maze",
        tip: "In the fog you can walk only a turning or two at a time. Ghosts cannot touch you.",
      },
    },
    vault: {
      title: "The Jade Spear",
      0: { goal: "Open the vault's lock", tip: "The lock is the table beside the sealed gate." },
      1: { goal: "Enter the vault" },
    },
    tiger: {
      title: "The Tiger of Snow Pass",
      0: {
        goal: "Find the gatekeeper in Snow Pass",
        tip: "Ice is slippery.",
        says: "Jade! So the hermit sent you. The gate opens for whoever can slide Cao Cao out of his trap.\nBeyond it, watch the ground. The tiger shows where he will strike. Bring friends, if you have them.",
      },
      1: { goal: "Free Cao Cao to open the gate" },
      2: {
        goal: "Defeat the tiger",
        tip: "Step out of marked ground. 4 is your fireball, 7 a potion.",
        tip_touch: "Step out of marked ground. Tap a potion to drink it.",
      },
      3: {
        goal: "Bring the news to Elder Wen",
        says: "We heard the roar stop from here. The pass is open again!\nYou came a stranger, and you walked every step of it. We shall call you Surefoot. The valley is your home now.\nThere are hills you have not climbed and records to beat at the teahouse. And the tiger always returns: bring friends.",
      },
    },
  },
  people: {
    elder: {
      name: "Elder Wen",
      says: "Keep to the roads and you will come to no harm. Leave them and you will have stories.",
    },
    innkeeper: {
      name: "Auntie Lan",
      says: "The tables are always free. Some guests have been at one puzzle since spring.",
    },
    shepherd: { name: "Shepherd Niu", says: "I count them every night, and never get to the end." },
    farmer: { name: "Farmer Tian", says: "A good stone bounces twice. So does a rabbit." },
    guard: { name: "Guard Zhao", says: "When a boar paws the ground, step aside. It cannot turn." },
    hermit: { name: "The Hermit", says: "The shortest way is seldom straight, and seldom the one you tried first." },
    gatekeeper: { name: "Gatekeeper Han", says: "Cold? You stop noticing after the eleventh year." },
    child: { name: "Little Dou", says: "I saw a wolf chase a rabbit, and the rabbit won!" },
    weaver: { name: "Weaver Su", says: "One thread is easily broken. Start a party, and you share every deed." },
    fisher: { name: "Fisher Yu", says: "No bites today. It is the best day I have had all week." },
    pedlar: { name: "The Pedlar", says: "Coins are no use against a wolf. These are." },
    porter: {
      name: "Porter Shi",
      says: "The old gate by the river, south-east of the square, comes out at the far end of the valley. It saves my knees.",
    },
    grandmother: { name: "Granny He", says: "Rest a little, dear. Wounds mend by themselves once the fighting stops." },
  },
  gates: {
    vault: "The vault is sealed. Solve the tile lock beside it.",
    "tiger-gate": "The gate is sealed. Free Cao Cao at the table beside it.",
  },
  items: {
    coin: "Coins",
    pelt: "Pelt",
    herb: "Herb",
    meat: "Meat",
    potion: "Potion",
    "iron-spear": "Iron spear",
    "jade-spear": "Jade spear",
    "dragon-spear": "Dragon spear",
  },
  journey: {
    quest: "Quest",
    elsewhere: "To reach {{map}}, walk into the marked portal.",
    questDone: "Quest complete: {{title}}",
    levelUp: "Level {{level}}!",
    level: "Level {{level}}",
    experience: "Experience",
    experienceGained: "+{{experience}} experience",
    bag: "Bag",
    held: "{{item}}: {{effect}}",
    heals: "restores {{healing}} health",
    strengthens: "{{percent}}% more damage",
    wares: {
      title: "For sale",
      poor: "You have too few coins",
      full: "Your bag holds no more of those",
      outdone: "Your own spear is as good or better",
    },
    scroll: "Puzzle records",
    unhurt: "You are not hurt",
    greeting: "Good day, traveller.",
    next: "Next",
    farewell: "Farewell",
    sealed: "This gate is sealed until you have earned the way in.",
    portalShut: "The portal will not open. {{reason}}.",
    storageDown: "The server cannot save just now. Rewards and portals will wait until it can.",
    race: {
      started: "Run!",
      won: "You outran them!",
      lost: "Too slow! Go back to the guard and try again.",
      left: "{{seconds}} s left",
    },
    tables: { tiles: "Tile puzzle", huarong: "Huarong Dao" },
  },
};
