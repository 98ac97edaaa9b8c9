package lines

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

func examples() []solver.Example {
	return []solver.Example{
		example(&words.Phrase{En: "The long way round", Ru: "В обход"}, 20,
			"_Y___P___",
			"__B__P_G_",
			"_MB__C___",
			"_RRRR_Y__",
			"__G_CB_M_",
			"_____Y___",
			"_C___G_P_",
			"_RM__B___",
			"_____Y__C"),
		example(&words.Phrase{En: "Four lines cross", Ru: "Четыре линии сразу"}, 24,
			"__B_B_B_Y",
			"R__BBB___",
			"BBBB_____",
			"_G_BBB_M_",
			"__B_B_B__",
			"_P__BC___",
			"___Y___R_",
			"_M___G__B",
			"C__P_____"),
		example(&words.Phrase{En: "A crowded board", Ru: "Тесное поле"}, 60,
			"YYGMMCGGR",
			"MYG_YBPBY",
			"CP_RBCMYC",
			"YG_MGRGMR",
			"BY__B_YCY",
			"CMB_BBYRC",
			"_R_PR_BPP",
			"RR_RRBCCB",
			"YCYP_PCBG"),
		example(&words.Phrase{En: "The statement's sample", Ru: "Пример из условия"}, 0,
			"C______B_",
			"________R",
			"_________",
			"_________",
			"_________",
			"_________",
			"_________",
			"_________",
			"B_______P"),
	}
}

func example(title *words.Phrase, score int, rows ...string) solver.Example {
	return solver.Example{Title: title, Position: positionOf(solver.GridOf(rows...), score)}
}
