### The learner is "du". The sides are "Weiß" and "Schwarz", with singular verbs.
### The cases are "nom", "acc", "dat" and "gen".

# King, queen, rook, bishop and knight.
piece-letters = KDTLS

piece-pawn = Bauer
    .gender = masculine
    .acc = Bauern
    .dat = Bauern
    .gen = Bauern
    .plural = Bauern
piece-knight = Springer
    .gender = masculine
    .gen = Springers
    .plural = Springer
    .plural-dat = Springern
piece-bishop = Läufer
    .gender = masculine
    .gen = Läufers
    .plural = Läufer
    .plural-dat = Läufern
piece-rook = Turm
    .gender = masculine
    .gen = Turms
    .plural = Türme
    .plural-dat = Türmen
piece-queen = Dame
    .gender = feminine
    .plural = Damen
piece-king = König
    .gender = masculine
    .gen = Königs
    .plural = Könige
    .plural-dat = Königen
piece-fu = Fu
    .gender = masculine
    .plural = Fu
piece-tokin = Tokin
    .gender = masculine
    .gen = Tokins
    .plural = Tokins
piece-princess = Prinzessin
    .gender = feminine
    .plural = Prinzessinnen
piece-soldier = Soldat
    .gender = masculine
    .acc = Soldaten
    .dat = Soldaten
    .gen = Soldaten
    .plural = Soldaten
piece-empress = Kaiserin
    .gender = feminine
    .plural = Kaiserinnen
piece-general = General
    .gender = masculine
    .gen = Generals
    .plural = Generäle
    .plural-dat = Generälen
piece-bear = Bär
    .gender = masculine
    .acc = Bären
    .dat = Bären
    .gen = Bären
    .plural = Bären
piece-chariot = Streitwagen
    .gender = masculine
    .gen = Streitwagens
    .plural = Streitwagen

phrase-article = { $number ->
        [plural] { $case ->
            [dat] den
            [gen] der
           *[nom] die
        }
       *[singular] { $gender ->
            [feminine] { $case ->
                [dat] der
                [gen] der
               *[nom] die
            }
           *[masculine] { $case ->
                [acc] den
                [dat] dem
                [gen] des
               *[nom] der
            }
        }
    }
# The ending of ein and dein.
phrase-ending = { $number ->
        [plural] { $case ->
            [dat] en
            [gen] er
           *[nom] e
        }
       *[singular] { $gender ->
            [feminine] { $case ->
                [dat] er
                [gen] er
               *[nom] e
            }
           *[masculine] { $case ->
                [acc] en
                [dat] em
                [gen] es
               *[nom] { "" }
            }
        }
    }
# The ending of an adjective after the article.
phrase-weak-ending = { $number ->
        [plural] en
       *[singular] { $gender ->
            [feminine] { $case ->
                [dat] en
                [gen] en
               *[nom] e
            }
           *[masculine] { $case ->
                [acc] en
                [dat] en
                [gen] en
               *[nom] e
            }
        }
    }
form-name = { $noun }
form-a = ein{ phrase-ending } { $noun }
form-the = { phrase-article } { $noun }
form-own = { $side ->
        [you] dein{ phrase-ending }
        [white] { phrase-article } weiß{ phrase-weak-ending }
       *[black] { phrase-article } schwarz{ phrase-weak-ending }
    } { $noun }
form-several = { $case ->
        [gen] { $count ->
            [2] zweier
            [3] dreier
           *[other] der { $count }
        }
       *[nom] { $count ->
            [2] zwei
            [3] drei
            [4] vier
           *[other] { $count }
        }
    } { $noun }
form-side = { $side ->
        [you] { $case ->
            [acc] dich
            [dat] dir
            [gen] von dir
           *[nom] du
        }
        [white] { $case ->
            [gen] von Weiß
           *[nom] Weiß
        }
       *[black] { $case ->
            [gen] von Schwarz
           *[nom] Schwarz
        }
    }
form-does = { form-side } { $side ->
        [you] { $you }
       *[other] { $they }
    }
form-at = { $piece } auf { $square }
form-comma = { $first }, { $second }
form-and = { $first } und { $second }
form-tenths = { $whole },{ $tenth }
form-shown = { $count ->
        [0] { "" }
        [1] { " " }mit { $line }
        [2] : { $line }
        [3] : { $line }
        [4] : { $line }
        [5] : { $line }
       *[other] , beginnend mit { $first }
    }
