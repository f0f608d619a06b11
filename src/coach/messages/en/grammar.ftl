### The names of pieces and sides, and the forms that functions such as THE($piece) make of them.
###
### A noun has a gender, a plural, and an attribute for each case in which it changes: .acc, .plural-acc.
### A form for pieces gets $noun in the right case and number, $case, $number, $count, $side and the noun's attributes.
### English has no genders, so it tells "a" from "an" by them. Its one case is "gen": your, White's.

# King, queen, rook, bishop and knight.
piece-letters = KQRBN

piece-pawn = pawn
    .gender = a
    .plural = pawns
piece-knight = knight
    .gender = a
    .plural = knights
piece-bishop = bishop
    .gender = a
    .plural = bishops
piece-rook = rook
    .gender = a
    .plural = rooks
piece-queen = queen
    .gender = a
    .plural = queens
piece-king = king
    .gender = a
    .plural = kings
piece-fu = fu
    .gender = a
    .plural = fu
piece-tokin = tokin
    .gender = a
    .plural = tokins
piece-princess = princess
    .gender = a
    .plural = princesses
piece-soldier = soldier
    .gender = a
    .plural = soldiers
piece-empress = empress
    .gender = an
    .plural = empresses
piece-general = general
    .gender = a
    .plural = generals
piece-bear = bear
    .gender = a
    .plural = bears
piece-chariot = chariot
    .gender = a
    .plural = chariots

form-name = { $noun }
form-a = { $gender ->
        [an] an
       *[a] a
    } { $noun }
form-the = the { $noun }
form-own = { $side ->
        [you] your
        [white] White's
       *[black] Black's
    } { $noun }
form-several = { $count ->
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    } { $noun }
form-side = { $case ->
        [gen] { $side ->
            [you] your
            [white] White's
           *[black] Black's
        }
       *[nom] { $side ->
            [you] you
            [white] White
           *[black] Black
        }
    }
form-does = { form-side } { $side ->
        [you] { $you }
       *[other] { $they }
    }
form-at = { $piece } on { $square }
form-comma = { $first }, { $second }
form-and = { $first } and { $second }
form-tenths = { $whole }.{ $tenth }
form-shown = { $count ->
        [0] { "" }
        [1] { " " }with { $line }
        [2] : { $line }
        [3] : { $line }
        [4] : { $line }
        [5] : { $line }
       *[other] , starting with { $first }
    }
