#include "rules1/kinds.h"

static const Entry terrains[TERRAIN_COUNT] = {
    [TERRAIN_UNSEEN] = {{"dark", .glyph = ' '}, "You have not seen what is here."},
    [TERRAIN_VOID] = {{"void", .glyph = ' ', .flags = LORE_SOLID | LORE_INTERNAL},
                      "Nothing is here, and nothing can be."},
    [TERRAIN_WALL] = {{"wall", .glyph = '#', .hue = HUE_STONE, .flags = LORE_SOLID | LORE_INTERNAL},
                      "Whatever is shoved into it is hurt, and reels."},
    [TERRAIN_FLOOR] = {{"floor", .glyph = '.', .symbol = 0xb7, .hue = HUE_STONE}, "Bare stone."},
    [TERRAIN_DOOR] = {{"door", .glyph = '+', .hue = HUE_WOOD},
                      "It swings for anyone and blocks sight and arrows. It burns."},
    [TERRAIN_GRASS] = {{"grass", .glyph = '"', .hue = HUE_PLANT},
                       "Pale and tall. It blocks sight until trampled, and burns."},
    [TERRAIN_STUBBLE] = {{"stubble", .glyph = ',', .hue = HUE_PLANT},
                         "Trampled grass. It hides nothing."},
    [TERRAIN_WATER] = {{"water", .glyph = '~', .symbol = 0x2248, .hue = HUE_WATER},
                       "Blows struck from it do # less. Nothing burns here."},
    [TERRAIN_FIRE] = {{"fire", .glyph = '&', .hue = HUE_FIRE, .flags = LORE_HARMFUL},
                      "It does # a turn, and spreads to grass and doors."},
    [TERRAIN_SPIKES] = {{"spikes", .glyph = '^', .hue = HUE_IRON, .flags = LORE_HARMFUL},
                        "They do # to whoever comes first, and break."},
    [TERRAIN_CHASM] = {{"chasm", .glyph = ':', .hue = HUE_ABYSS, .flags = LORE_HARMFUL},
                       "Monsters never return. You fall a level, lose # health and get no gift."},
    [TERRAIN_STAIRS] = {{"stairs", .glyph = '>', .hue = HUE_GOLD, .flags = LORE_LANDMARK},
                        "The way down: some health, a fresh candle and a gift."},
    [TERRAIN_BELL] = {{"bell", .glyph = '$', .hue = HUE_GOLD, .flags = LORE_LANDMARK},
                      "The Dawn Bell. Reach it, unchained, and morning comes again."},
};

static const Entry bestiary[SPECIES_COUNT] = {
    [SPECIES_NONE] = {{"nobody", .glyph = ' '}, ""},
    [SPECIES_PLAYER] = {{"you", .glyph = '@'}, "The last ringer. Your blow does #."},
    [SPECIES_RAT] = {{"rat", .glyph = 'r'},
                     "Bites for #, and 1 more if you are between it and another foe."},
    [SPECIES_ARCHER] = {{"archer", .glyph = 'a'},
                        "Shoots down a straight line for #. Arrows hit whoever is first."},
    [SPECIES_BOAR] =
        {{"boar", .glyph = 'b'},
         "Charges in a line for # and cannot stop. Stand before a wall, then step aside."},
    [SPECIES_GARGOYLE] = {{"gargoyle", .glyph = 'G'},
                          "Slow and heavy. Smashes three cells for #, then must rest."},
    [SPECIES_SQUIB] =
        {{"squib", .glyph = 'q'},
         "Bursts for # all round. Any hurt only lights its fuse: shove it at its friends."},
    [SPECIES_MAGPIE] = {{"magpie", .glyph = 'm'},
                        "Steals an item and flees, but must rest every third turn."},
    [SPECIES_CANTOR] = {{"cantor", .glyph = 'c'},
                        "Sings echoes into being. They fade when it dies."},
    [SPECIES_ECHO] = {{"echo", .glyph = 'e'}, "A cantor's song with teeth. Strikes for #."},
    [SPECIES_WARDEN] =
        {{"warden", .glyph = 'W'},
         "Thrusts two cells for #. Its shield stops blows unless it rests, reels or sleeps."},
    [SPECIES_GAFFER] =
        {{"gaffer", .glyph = 'g'},
         "Hooks you down a line for # and drags you in, over whatever lies between."},
    [SPECIES_LAMPLIGHTER] = {{"lamplighter", .glyph = 'l'},
                             "Lobs burning oil in a cross for #. Step away diagonally."},
    [SPECIES_TALLOW] =
        {{"tallow", .glyph = 't'},
         "Strikes for #. A blow splits it in two if there is room; fire and walls do not."},
    [SPECIES_THURIFER] = {{"thurifer", .glyph = 'T'},
                          "Swings its censer two cells out for #. Be closer, or farther."},
    [SPECIES_HUSH] = {{"hush", .glyph = 'h'},
                      "Comes when the candle is out, ever stronger. Strikes for #."},
    [SPECIES_SEXTON] =
        {{"Sexton", .glyph = 'S'},
         "He chained the Bell and stays near it. He smashes for #, swings, tolls and sings."},
};

static const Entry items[ITEM_COUNT] = {
    [ITEM_NONE] = {{"nothing", .glyph = ' '}, ""},
    [ITEM_SALVE] = {{"salve", .glyph = '!'}, "Heals #."},
    [ITEM_KNIFE] = {{"knife", .glyph = '/', .flags = LORE_AIMED}, "Thrown for #, past any shield."},
    [ITEM_FIREPOT] = {{"firepot", .glyph = '(', .flags = LORE_AIMED},
                      "Thrown. Sets a square of nine cells alight."},
    [ITEM_EYE] = {{"eye", .glyph = '0', .flags = LORE_AIMED},
                  "Thrown, or stuck to a monster. Sees for you for # turns."},
    [ITEM_CHART] = {{"chart", .glyph = '?'}, "Maps the level."},
    [ITEM_HANDBELL] = {{"handbell", .glyph = '{'}, "Every monster near you reels for # turns."},
    [ITEM_POPPY] = {{"poppy", .glyph = '%', .flags = LORE_AIMED},
                    "Thrown. Puts a square of nine cells to sleep."},
    [ITEM_MIRROR] = {{"mirror", .glyph = '=', .flags = LORE_AIMED},
                     "Change places with a monster in sight."},
    [ITEM_SEEDS] = {{"seeds", .glyph = ';'},
                    "Tall grass springs up all round you, and hunters lose you."},
    [ITEM_FLASK] = {{"flask", .glyph = ')', .flags = LORE_AIMED},
                    "Thrown. Floods nine cells, and drowns a squib."},
    [ITEM_CALTROPS] = {{"caltrops", .glyph = '-', .flags = LORE_AIMED},
                       "Thrown. Scatters spikes over five cells."},
    [ITEM_HOOK] = {{"hook", .glyph = '[', .flags = LORE_AIMED},
                   "Drags a monster to you, over whatever lies between."},
    [ITEM_CANDLE] = {{"candle", .glyph = '|'}, "Keeps the hush away for # more turns."},
};

static const Entry upgrades[UPGRADE_COUNT] = {
    [UPGRADE_NONE] = {{"none", .glyph = ' '}, ""},
    [UPGRADE_LUNGE] = {{"lunge", .glyph = ' '}, "A step straight at a monster also strikes it."},
    [UPGRADE_SWEEP] = {{"sweep", .glyph = ' '},
                       "Your blow also strikes both cells beside its target."},
    [UPGRADE_SKIRMISH] = {{"skirmish", .glyph = ' '},
                          "A step along a monster's side cuts it for #."},
    [UPGRADE_RAM] = {{"ram", .glyph = ' '},
                     "What you shove flies a cell farther and crashes for # more."},
    [UPGRADE_WHIRL] = {{"whirl", .glyph = ' '}, "Your shove throws back everything beside you."},
    [UPGRADE_MOMENTUM] = {{"momentum", .glyph = ' '},
                          "Any death in sight readies your shove and dash."},
    [UPGRADE_THUNDER] = {{"thunder", .glyph = ' '},
                         "Where your dash lands, monsters beside you reel."},
    [UPGRADE_SALAMANDER] = {{"salamander", .glyph = ' '},
                            "Fire cannot hurt you, and your dash leaves a trail of it."},
    [UPGRADE_SLIPPERS] = {{"slippers", .glyph = ' '},
                          "Sleepers take # turns longer to wake, and your blows are silent."},
    [UPGRADE_POISE] = {{"poise", .glyph = ' '}, "A blow straight after waiting does # more."},
    [UPGRADE_VIGIL] = {{"vigil", .glyph = ' '},
                       "You know each level on arrival, and bring a candle of # more turns."},
    [UPGRADE_JUGGLER] = {{"juggler", .glyph = ' '},
                         "Take # knives. A thrown knife can be picked up again."},
    [UPGRADE_HEART] = {{"heart", .glyph = ' '}, "# more health, and a blow on a sleeper heals 1."},
    [UPGRADE_RIPOSTE] = {{"riposte", .glyph = ' '},
                         "A blow on a resting or reeling monster does # more."},
    [UPGRADE_VAULT] = {{"vault", .glyph = ' '},
                       "Your dash leaps monsters, and is ready # turns sooner."},
};

static const Entry moves[MOVE_COUNT] = {
    [MOVE_SHOVE] = {{"shove", .glyph = ' '}, "Throws a monster beside you back # cells."},
    [MOVE_DASH] = {{"dash", .glyph = ' '}, "Leaps up to # cells, over any ground."},
};

static const Entry attacks[ATTACK_COUNT] = {
    [ATTACK_NONE] = {{"", .glyph = ' '}, ""},
    [ATTACK_ARROW] = {{"aiming", .glyph = ' '}, "draws its bow"},
    [ATTACK_CHARGE] = {{"charging", .glyph = ' '}, "lowers its tusks"},
    [ATTACK_SMASH] = {{"smashing", .glyph = ' '}, "raises both fists"},
    [ATTACK_BLAST] = {{"fizzing", .glyph = ' '}, "starts to fizz"},
    [ATTACK_SONG] = {{"singing", .glyph = ' '}, "draws breath to sing"},
    [ATTACK_THRUST] = {{"thrusting", .glyph = ' '}, "levels its pike"},
    [ATTACK_GAFF] = {{"hooking", .glyph = ' '}, "swings back its gaff"},
    [ATTACK_OIL] = {{"lobbing", .glyph = ' '}, "lights a jar of oil"},
    [ATTACK_CENSER] = {{"swinging", .glyph = ' '}, "whirls a censer"},
    [ATTACK_KNELL] = {{"tolling", .glyph = ' '}, "lifts a hammer to toll"},
};

const Entry *r1_terrain_entry(Terrain terrain) {
    return &terrains[terrain];
}

const Entry *r1_species_entry(Species species) {
    return &bestiary[species];
}

const Entry *r1_item_entry(Item item) {
    return &items[item];
}

const Entry *r1_upgrade_entry(Upgrade upgrade) {
    return &upgrades[upgrade];
}

const Entry *r1_attack_entry(Attack attack) {
    return &attacks[attack];
}

const Entry *r1_move_entry(Move move) {
    return &moves[move];
}
