### The learner is "вы". The sides are "белые" and "чёрные", with plural verbs.
### The cases are "nom", "gen", "dat", "acc", "ins" and "pre". Every masculine piece is animate: взять коня.

# King, queen, rook, bishop and knight.
piece-letters = Кр Ф Л С К

piece-pawn = пешка
    .gender = feminine
    .gen = пешки
    .dat = пешке
    .acc = пешку
    .ins = пешкой
    .pre = пешке
    .plural = пешки
    .plural-gen = пешек
    .plural-dat = пешкам
    .plural-acc = пешки
    .plural-ins = пешками
    .plural-pre = пешках
piece-knight = конь
    .gender = masculine
    .gen = коня
    .dat = коню
    .acc = коня
    .ins = конём
    .pre = коне
    .plural = кони
    .plural-gen = коней
    .plural-dat = коням
    .plural-acc = коней
    .plural-ins = конями
    .plural-pre = конях
piece-bishop = слон
    .gender = masculine
    .gen = слона
    .dat = слону
    .acc = слона
    .ins = слоном
    .pre = слоне
    .plural = слоны
    .plural-gen = слонов
    .plural-dat = слонам
    .plural-acc = слонов
    .plural-ins = слонами
    .plural-pre = слонах
piece-rook = ладья
    .gender = feminine
    .gen = ладьи
    .dat = ладье
    .acc = ладью
    .ins = ладьёй
    .pre = ладье
    .plural = ладьи
    .plural-gen = ладей
    .plural-dat = ладьям
    .plural-acc = ладьи
    .plural-ins = ладьями
    .plural-pre = ладьях
piece-queen = ферзь
    .gender = masculine
    .gen = ферзя
    .dat = ферзю
    .acc = ферзя
    .ins = ферзём
    .pre = ферзе
    .plural = ферзи
    .plural-gen = ферзей
    .plural-dat = ферзям
    .plural-acc = ферзей
    .plural-ins = ферзями
    .plural-pre = ферзях
piece-king = король
    .gender = masculine
    .gen = короля
    .dat = королю
    .acc = короля
    .ins = королём
    .pre = короле
    .plural = короли
    .plural-gen = королей
    .plural-dat = королям
    .plural-acc = королей
    .plural-ins = королями
    .plural-pre = королях
piece-fu = фу
    .gender = feminine
    .gen = фу
    .dat = фу
    .acc = фу
    .ins = фу
    .pre = фу
    .plural = фу
    .plural-gen = фу
    .plural-dat = фу
    .plural-acc = фу
    .plural-ins = фу
    .plural-pre = фу
piece-tokin = токин
    .gender = masculine
    .gen = токина
    .dat = токину
    .acc = токина
    .ins = токином
    .pre = токине
    .plural = токины
    .plural-gen = токинов
    .plural-dat = токинам
    .plural-acc = токинов
    .plural-ins = токинами
    .plural-pre = токинах
piece-princess = принцесса
    .gender = feminine
    .gen = принцессы
    .dat = принцессе
    .acc = принцессу
    .ins = принцессой
    .pre = принцессе
    .plural = принцессы
    .plural-gen = принцесс
    .plural-dat = принцессам
    .plural-acc = принцессы
    .plural-ins = принцессами
    .plural-pre = принцессах
piece-soldier = солдат
    .gender = masculine
    .gen = солдата
    .dat = солдату
    .acc = солдата
    .ins = солдатом
    .pre = солдате
    .plural = солдаты
    .plural-gen = солдат
    .plural-dat = солдатам
    .plural-acc = солдат
    .plural-ins = солдатами
    .plural-pre = солдатах
piece-empress = императрица
    .gender = feminine
    .gen = императрицы
    .dat = императрице
    .acc = императрицу
    .ins = императрицей
    .pre = императрице
    .plural = императрицы
    .plural-gen = императриц
    .plural-dat = императрицам
    .plural-acc = императрицы
    .plural-ins = императрицами
    .plural-pre = императрицах
piece-general = генерал
    .gender = masculine
    .gen = генерала
    .dat = генералу
    .acc = генерала
    .ins = генералом
    .pre = генерале
    .plural = генералы
    .plural-gen = генералов
    .plural-dat = генералам
    .plural-acc = генералов
    .plural-ins = генералами
    .plural-pre = генералах
piece-bear = медведь
    .gender = masculine
    .gen = медведя
    .dat = медведю
    .acc = медведя
    .ins = медведем
    .pre = медведе
    .plural = медведи
    .plural-gen = медведей
    .plural-dat = медведям
    .plural-acc = медведей
    .plural-ins = медведями
    .plural-pre = медведях
piece-chariot = колесница
    .gender = feminine
    .gen = колесницы
    .dat = колеснице
    .acc = колесницу
    .ins = колесницей
    .pre = колеснице
    .plural = колесницы
    .plural-gen = колесниц
    .plural-dat = колесницам
    .plural-acc = колесницы
    .plural-ins = колесницами
    .plural-pre = колесницах

phrase-your = { $number ->
        [plural] { $case ->
            [gen] ваших
            [dat] вашим
            [acc] { $gender ->
                [feminine] ваши
               *[masculine] ваших
            }
            [ins] вашими
            [pre] ваших
           *[nom] ваши
        }
       *[singular] { $gender ->
            [feminine] { $case ->
                [gen] вашей
                [dat] вашей
                [acc] вашу
                [ins] вашей
                [pre] вашей
               *[nom] ваша
            }
           *[masculine] { $case ->
                [gen] вашего
                [dat] вашему
                [acc] вашего
                [ins] вашим
                [pre] вашем
               *[nom] ваш
            }
        }
    }
phrase-counted = { $count ->
        [2] { $gender ->
            [feminine] две
           *[masculine] два
        } { $gen }
        [3] три { $gen }
        [4] четыре { $gen }
       *[other] { $count } { $plural-gen }
    }
phrase-of-count = { $count ->
        [2] двух
        [3] трёх
        [4] четырёх
       *[other] { $count }
    } { $noun }
form-name = { $noun }
form-a = { $noun }
form-the = { $noun }
form-own = { $side ->
        [you] { phrase-your } { $noun }
        [white] { $noun } белых
       *[black] { $noun } чёрных
    }
form-several = { $case ->
        [gen] { phrase-of-count }
        [dat] { $count ->
            [2] двум
            [3] трём
            [4] четырём
           *[other] { $count }
        } { $noun }
        [acc] { $gender ->
            [feminine] { phrase-counted }
           *[masculine] { phrase-of-count }
        }
        [ins] { $count ->
            [2] двумя
            [3] тремя
            [4] четырьмя
           *[other] { $count }
        } { $noun }
        [pre] { phrase-of-count }
       *[nom] { phrase-counted }
    }
form-side = { $side ->
        [you] { $case ->
            [gen] вас
            [dat] вам
            [acc] вас
            [ins] вами
            [pre] вас
           *[nom] вы
        }
        [white] { $case ->
            [gen] белых
            [dat] белым
            [acc] белых
            [ins] белыми
            [pre] белых
           *[nom] белые
        }
       *[black] { $case ->
            [gen] чёрных
            [dat] чёрным
            [acc] чёрных
            [ins] чёрными
            [pre] чёрных
           *[nom] чёрные
        }
    }
form-does = { form-side } { $side ->
        [you] { $you }
       *[other] { $they }
    }
form-at = { $piece } на { $square }
form-comma = { $first }, { $second }
form-and = { $first } и { $second }
form-tenths = { $whole },{ $tenth }
form-shown = { $count ->
        [0] { "" }
        [1] : { $line }
        [2] : { $line }
        [3] : { $line }
        [4] : { $line }
        [5] : { $line }
       *[other] , начиная с { $first }
    }
