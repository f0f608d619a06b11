### What a move is for. Each purpose follows a sentence that names or praises the move.

## Praise, and how hard a move is

praise-good-move = Good move.
praise-well-found = Well found.
purpose-hard-to-find = Few players at this level find that.

## Mate and material

phrase-purpose-line = { COUNT($line) ->
        [2] : { $line }
        [3] : { $line }
        [4] : { $line }
        [5] : { $line }
        [6] : { $line }
        [7] : { $line }
       *[other] { "" }
    }
phrase-purpose-tactic = { $tactic ->
        [fork] { " " }by a fork
        [pin] { " " }by a pin
        [skewer] { " " }by a skewer
        [discovered_attack] { " " }by a discovered attack
        [double_check] { " " }by a double check
        [trapped_piece] { " " }by trapping a piece
        [deflection] { " " }by luring a defender away
        [capturing_defender] { " " }by removing a defender
        [mate_threat] { " " }by threatening mate
       *[none] { "" }
    }
purpose-mates = { $moves ->
        [1] It is checkmate.
       *[other] It forces mate in { $moves }{ phrase-purpose-line }.
    }
purpose-recaptures = It takes back { THE_AT($target) }.
purpose-takes = It takes { YOUR_AT($target) }.
purpose-wins-at-once = It wins { YOUR_AT($target) }.
purpose-wins = It wins { LIST($won) }{ phrase-purpose-tactic }{ phrase-purpose-line }.
purpose-wins-for = It wins { LIST($won) } for { LIST($given) }{ phrase-purpose-tactic }{ phrase-purpose-line }.
purpose-promotes = It gets { A($pawn) } through to promotion{ phrase-purpose-line }.
purpose-forks = It forks { THE_AT($first) } and { THE_AT($second) }.
purpose-checks-forever = It holds the draw by perpetual check.
purpose-opens-king = It gives up { THE($piece) } to break open the cover of { OWN($king) }.

## A threat that is met

purpose-meets-that-threat = It meets that threat.
purpose-stops-mate = It stops the threat of mate by { $threat }.
purpose-stops-fork = It stops { $threat }, which would fork { YOUR($first) } and { YOUR($second) }.
purpose-stops-attack = It meets the threat of { $threat }, which would win { YOUR_AT($target) }.
purpose-stops-promotion = It meets the threat to promote with { $threat }.
purpose-moves-away = It saves { YOUR_AT($piece) }, which { THE_AT($attacker) } was attacking.
purpose-trades-attacked = It trades { YOUR($piece) }, which was in danger, for { THE_AT($target) }.
purpose-removes-attacker = It removes { THE_AT($attacker) }, which threatened { YOUR_AT($piece) }.
purpose-blocks = It shields { YOUR_AT($piece) } from { THE_AT($attacker) }.
purpose-defends = It defends { YOUR_AT($piece) }, which { THE_AT($attacker) } threatened to take.
purpose-develops-and-defends = It develops { THE($piece) } and defends { YOUR_AT($target) }, which was in danger.
purpose-unpins = It breaks the pin on { YOUR_AT($piece) }.
purpose-leaves-line = It takes { YOUR($piece) } off the line of { THE_AT($attacker) }.
purpose-supports = It adds a defender to { YOUR_AT($piece) }, which is under pressure.
purpose-protects = It defends { YOUR_AT($piece) }, which had no defender.
purpose-keeps-out = It keeps { OWN($piece) } away from { $square }.
purpose-guards = It keeps the other side's pieces off { $square }.
purpose-steps-aside = It moves { YOUR($piece) } before { $threat } can attack it.
purpose-blunts = It blocks the diagonal of { YOUR_AT($target) }.
purpose-prevents = It prevents { $reply }.
purpose-ready-for = It is ready to meet { $reply } with { $answer }.
purpose-gets-there-first = It occupies { $square } before { SIDE($side, case: "gen") } pawn can, and so keeps that pawn back.

## A threat that is made

purpose-threatens-mate = It threatens mate by { $threat }.
purpose-threatens-mate-and-piece = It threatens both mate by { $threat } and { YOUR_AT($target) }.
purpose-attacks-two = It threatens both { YOUR_AT($first) } and { YOUR_AT($second) }.
purpose-checks-and-attacks = It gives check and attacks { YOUR_AT($target) } at the same time.
purpose-threatens-promotion = It threatens to promote with { $threat }.
purpose-threatens-fork = It threatens { $threat }, which would fork { YOUR($first) } and { YOUR($second) }.
purpose-threatens-attack = It threatens { $threat }, which would win { YOUR_AT($target) }.
purpose-threatens-capture = It threatens to take { YOUR_AT($target) }.
purpose-attacks-pinned = It attacks { YOUR_AT($target) }, which is pinned.
purpose-develops-and-attacks = It develops { THE($piece) } with a threat to { YOUR_AT($target) }.
purpose-drives-away = It drives { YOUR($target) } away from { SQUARE($target) }.
purpose-kicks = It attacks { YOUR_AT($target) } with { A($pawn) }.
purpose-gains-time = It gains time by attacking { YOUR_AT($target) }.
purpose-uncovers = It uncovers an attack by { THE_AT($attacker) } on { YOUR_AT($target) }.
purpose-pins = It pins { YOUR_AT($target) } to { THE($second) }.
purpose-adds-attacker = It brings another attacker against { YOUR_AT($target) }.
purpose-aims-at-weak-pawn = It takes aim at { YOUR_AT($target) }, which no pawn can defend.
purpose-spoils-castling = After { $line }, { SIDE($side) } can no longer castle.
purpose-drives-king-out = It drives { OWN($king) } out into the open.

## The kings

purpose-castles = It brings { YOUR($king) } to safety and { A($rook) } into play.
purpose-prepares-castling = It brings { THE($piece) } out and clears the way for castling.
purpose-leaves-open-file = It takes { YOUR($king) } off a file where it had no cover.
purpose-leaves-centre = It takes { YOUR($king) } out of the centre.
purpose-makes-luft = It gives { YOUR($king) } a way off the back rank.
purpose-joins-attack = It brings { THE($piece) } into the attack on { OWN($king) }.
purpose-joins-defence = It brings { THE($piece) } to the defence of { OWN($king) }.
purpose-storms = It advances a pawn to open lines against { OWN($king) }.
purpose-breaks-at-king = It attacks { THE_AT($target) }, to open lines against { OWN($king) }.

## Pawns

purpose-makes-passed-pawn = It makes a passed pawn.
purpose-pushes-passed-pawn = It brings the passed pawn closer to promotion.
purpose-strikes-centre = It fights for the centre by challenging { YOUR_AT($target) }.
purpose-breaks = It is a pawn break against { YOUR_AT($target) }, to open lines.
purpose-takes-centre = It puts a pawn in the centre.
purpose-takes-centre-and-frees = It puts a pawn in the centre and opens a way for { YOUR_AT($piece) }.
purpose-frees = It opens a way for { YOUR_AT($piece) }.
purpose-supports-pawn = It backs up { YOUR_AT($pawn) } with another pawn.
purpose-prepares-advance = It prepares the pawn advance { $next }.
purpose-gains-space = It gains space { $part ->
        [queenside] on the queenside
        [kingside] on the kingside
       *[centre] in the centre
    }.

## Pieces

purpose-develops = It develops { THE($piece) }.
purpose-develops-to-centre = It develops { THE($piece) }, which then covers { $squares } in the centre.
purpose-connects-rooks = It connects the { NAME($piece, number: "plural") }.
purpose-takes-outpost = It puts { THE($piece) } on an outpost, where no pawn can attack it.
purpose-heads-for-outpost = It sends { THE($piece) } towards the outpost on { $square }.
purpose-blockades = It blocks the passed pawn on { SQUARE($pawn) }.
purpose-takes-seventh-rank = It gets { THE($piece) } onto the { RANK($piece) ->
        [2] second
       *[other] seventh
    } rank, deep in the other side's position.
purpose-doubles-rooks = It doubles the { NAME($piece, number: "plural") } on the { FILE($piece) }-file.
purpose-contests-file = It fights for the open { FILE($piece) }-file with { THE($piece) }.
purpose-takes-open-file = It puts { THE($piece) } on the open { FILE($piece) }-file.
purpose-takes-half-open-file = It puts { THE($piece) } on the half-open { FILE($piece) }-file.
purpose-faces = It puts { THE($piece) } on the same file as { OWN($target) }.
purpose-centralises-rook = It brings { THE($piece) } to a central file.
purpose-takes-long-diagonal = It puts { THE($piece) } on the long diagonal.
purpose-centralises = It brings { THE($piece) } to the middle of the board.
purpose-activates = It gives { THE($piece) } more squares to go to: { $now } instead of { $before }.
purpose-reroutes = It starts { THE($piece) } on its way to { $square }.
purpose-frees-square = It frees { $square } for { YOUR_AT($piece) }.
purpose-contests-centre = It fights for { $squares } in the centre.
purpose-leaves-corner = It brings { THE($piece) } out of its corner and into play.

## Trades

phrase-purpose-trades = { $how ->
        [offer] It offers to trade off
       *[trade] It trades off
    } { YOUR_AT($target) }
purpose-trades-when-ahead = { phrase-purpose-trades }. { DOES($side, you: "are", they: "is") } ahead in material, so each trade brings the win closer.
purpose-trades-attacker = { phrase-purpose-trades }, one of the pieces that aim at { OWN($king) }.
purpose-trades-intruder = { phrase-purpose-trades }, an active piece in { SIDE($side, case: "gen") } half of the board.
purpose-avoids-trade = It keeps { YOUR($piece) }, which { THE_AT($attacker) } could have traded off.
purpose-hunts-bishop = It goes after { YOUR_AT($target) }, to trade a knight for one of the bishop pair.
purpose-keeps-queens = It keeps the queens on. { DOES($side, you: "are", they: "is") } behind in material, so a trade would help the other side.
purpose-damages-pawns = After { $line }, { DOES($side, you: "have", they: "has") } { $damage ->
        [doubled] doubled pawns
        [isolated] an isolated pawn
       *[king] a gap in the pawns in front of the king
    }.
purpose-takes-bishop-pair = It trades a knight for a bishop, and { DOES($side, you: "lose", they: "loses") } the bishop pair.
purpose-opens-file = It opens the { FILE($piece) }-file for { YOUR($piece) }.
purpose-trades-centre-pawn = It trades off { OWN($target) } in the centre, on { SQUARE($target) }.
purpose-keeps-shield = It keeps the pawns in front of { YOUR($king) } in place.
purpose-fewer-weak-pawns = It leaves { SIDE($side) } with fewer doubled or isolated pawns.
purpose-takes-towards-centre = It captures towards the centre.
