package puyo

import (
	"boardlab/solver/internal/cascade"
	"boardlab/solver/words"
)

var examples = []cascade.Example{
	{
		Title: &words.Phrase{En: "Five rounds", Ru: "Пять раундов"},
		Rows:  ".R.... .R.... RGG... BPB... BRY... BYP... RYP.RB RRP.RG YBBYYP YPYGYP BBYPRG GPYYBY",
	},
	{
		Title: &words.Phrase{En: "Two groups, one round", Ru: "Две группы, один раунд"},
		Rows:  ".R.... RR.... RG.... GG..P. YG.YPB",
	},
	{
		Title: &words.Phrase{En: "Fifteen rounds", Ru: "Пятнадцать раундов"},
		Rows:  ".RYG.. .RPG.. .RBPG. .YRRRY .YYGBG .PRGPB .YYRGB PBGBYB BYRBBP YBGYGR RRBYRR PRGPGR",
	},
}

var probe = cascade.Example{Rows: "..B... .YPB.. PBGY.Y YGRGPB BRRRYG PRRRBP YGGPYB BPYBPY"}
