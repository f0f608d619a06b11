module libchess

go 1.19
