### Hints, step by step. They speak to the side to move.

## The second and third steps

hint-piece = Move { THE_AT($piece) }.
hint-drop = Drop { A($piece) }.
hint-play = Play { $choice }.

## Mate and material

phrase-hint-tactic = { $tactic ->
        [fork] a fork
        [pin] a pin
        [skewer] a skewer
        [discovered_attack] a discovered attack
        [double_check] a double check
        [hanging_piece] an undefended piece
        [trapped_piece] a way to trap a piece
        [deflection] a way to lure a defender away
        [attraction] a way to lure a piece to a bad square
        [back_rank_mate] a back-rank mate
        [smothered_mate] a smothered mate
        [promotion] a way to promote
        [capturing_defender] a way to capture a defender
       *[sacrifice] a sacrifice
    }
phrase-hint-mate = mate in { $moves }
hint-mate = Look for { phrase-hint-mate }.
hint-mate-by-tactic = There is { phrase-hint-mate }. Look for { phrase-hint-tactic }.
hint-tactic = Look for { phrase-hint-tactic }.
hint-win = You can win { LIST($won) }.
hint-win-for = You can win { LIST($won) } for { LIST($given) }.
hint-recapture = Look for the best way to take back.
hint-capture = Look for a good capture.
hint-check = Look for a useful check.
hint-perpetual-check = Look for a draw by perpetual check.

## A threat to meet

hint-answer-check = Find the best way out of check.
hint-stop-mate = { DOES($side, you: "threaten", they: "threatens") } mate.
hint-stop-fork = { DOES($side, you: "threaten", they: "threatens") } a fork.
hint-stop-attack = { DOES($side, you: "threaten", they: "threatens") } a move that wins { LIST($target) }.
hint-stop-promotion = { DOES($side, you: "threaten", they: "threatens") } to promote.
hint-save-piece = { DOES($side, you: "threaten", they: "threatens") } to take { LIST($target) }.
hint-unpin = One of your pieces is pinned. Free it.
hint-leave-line = An enemy piece is lined up with a valuable piece of yours. Get off that line.
hint-support = You have { A($target) } under pressure. Give it another defender.
hint-protect = Something of yours has no defender. Give it one.
hint-keep-out = Take a good square away from an enemy piece.
hint-step-aside = You have { A($piece) } that can be attacked with gain of time. Move it first.
hint-blunt = Block the diagonal of an enemy bishop.

## A threat to make

hint-double-attack = Look for a move that makes two threats at once.
hint-threaten-mate = Look for a move that threatens mate.
hint-threaten-promotion = Look for a move that threatens to promote.
hint-threaten-fork = Look for a move that threatens a fork.
hint-threaten-attack = Prepare an attack that would win a piece.
hint-threaten = Look for a way to threaten { LIST($target) }.
hint-attack-pinned = An enemy piece is pinned. Attack it again.
hint-develop-with-threat = Bring a new piece into play with a threat.
hint-drive-away = Drive an enemy piece away.
hint-gain-time = Gain time by attacking a piece.
hint-uncover = Move one piece so that another makes a threat.
hint-pin = Pin an enemy piece.
hint-add-attacker = You are already attacking { A($target) }. Add another attacker.
hint-weak-pawn = Take aim at a weak pawn.

## The kings

hint-king-to-safety = Bring your { NAME($king) } to safety.
hint-prepare-castling = Get ready to castle.
hint-luft = Your king has no way off the back rank. Give it one.
hint-attack-king = Bring another piece into the attack on { THE($king) }.
hint-guard-king = Your { NAME($king) } needs another defender.
hint-storm = Use a pawn to open lines against the king.

## Pawns

hint-make-passed-pawn = Make a passed pawn.
hint-push-passed-pawn = Make use of your passed pawn.
hint-strike-centre = Challenge your opponent's centre.
hint-pawn-break = Look for a pawn break.
hint-take-centre = Claim a share of the centre.
hint-free-piece = One of your pieces is blocked. Open a way for it.
hint-support-centre = Strengthen your centre.
hint-support-pawn = One of your pawns needs the support of another.
hint-prepare-advance = A pawn advance would be strong. Prepare it first.
hint-gain-space = Gain space { $part ->
        [queenside] on the queenside
        [kingside] on the kingside
       *[centre] in the centre
    }.

## Pieces

hint-develop = Bring a new piece into play.
hint-connect-rooks = Connect your { NAME($piece, number: "plural") }.
hint-outpost = Find a forward square for a piece, where no pawn can attack it.
hint-blockade = Stop the enemy's passed pawn.
hint-seventh-rank = Get a piece deep into the enemy's position.
hint-double-rooks = Double up on a file.
hint-open-file = Make use of an open file.
hint-half-open-file = Make use of a half-open file.
hint-face = Put a piece on the same file as the enemy { NAME($target) }.
hint-central-file = Bring a piece from the side to a central file.
hint-diagonal = Make use of a long diagonal.
hint-centralise = Bring a piece to the middle of the board.
hint-activate = You have { A($piece) } that could reach many more squares.
hint-reroute = A better square for { A($piece) } is two moves away.
hint-contest-centre = Fight for a square in the centre.
hint-leave-corner = One of your pieces is idle in a corner. Bring it into play.

## Trades

hint-trade-when-ahead = You are ahead in material. Look for a trade.
hint-trade-attacker = Trade off one of the attacking pieces.
hint-trade-intruder = An enemy piece stands in your half. Trade it off.
hint-offer-trade = Offer a trade of pieces.
hint-avoid-trade = You have { A($piece) } that can be traded off. It is better to keep it.
hint-keep-pieces = You are behind in material. Avoid a trade.
hint-damage-pawns = Look for a trade that damages the enemy's pawns.
hint-bishop-pair = Your opponent has the bishop pair. Trade one of them off.
hint-open-a-file = Open a file for a rook.
hint-trade-in-centre = Look for a trade in the centre.

## When no purpose is found

hint-improve = Look for a move that improves your position.
