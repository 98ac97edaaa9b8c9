package program

import (
	"fmt"

	"boardlab/solver/words"
)

// windowsStatuses are the values with which contest programs die.
var windowsStatuses = map[uint32]*words.Phrase{
	3:          aborted, // the C runtime's abort()
	0x40000015: aborted,
	0x80000003: illegalInstruction,
	0xC0000005: accessViolation,
	0xC0000017: outOfMemory,
	0xC000001D: illegalInstruction,
	0xC000007B: wrongDLL,
	0xC000008C: accessViolation,
	0xC000008E: divisionByZero,
	0xC0000094: divisionByZero,
	0xC0000095: integerOverflow,
	0xC00000FD: stackOverflow,
	0xC000012D: outOfMemory,
	0xC0000135: missingDLL,
	0xC0000139: wrongDLL,
	0xC0000142: wrongDLL,
	0xC0000374: heapCorruption,
	0xC0000409: aborted,
	0xE0434352: uncaughtException, // .NET
	0xE06D7363: uncaughtException, // Visual C++
}

var unixSignals = map[string]*words.Phrase{
	"SIGABRT": aborted,
	"SIGBUS":  segmentationFault,
	"SIGFPE":  divisionByZero,
	"SIGILL":  illegalInstruction,
	"SIGKILL": killed,
	"SIGSEGV": segmentationFault,
	"SIGTRAP": illegalInstruction,
}

func explainStatus(system string, status uint32) words.Message {
	code := fmt.Sprint(status)
	if status >= 1<<30 {
		code = fmt.Sprintf("0x%08X", status)
	}
	if meaning, known := windowsStatuses[status]; known && system == "windows" {
		return explained.With(byStatus.With(code), meaning)
	}
	return byStatus.With(code)
}

func explainSignal(name string) words.Message {
	if meaning, known := unixSignals[name]; known {
		return explained.With(bySignal.With(name), meaning)
	}
	return bySignal.With(name)
}
