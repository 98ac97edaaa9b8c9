package server

import (
	"strconv"
	"strings"
)

const identity = "identity"

// negotiate picks the variant that an Accept-Encoding header weighs highest,
// and the earliest among equals. Where none is wanted, it is the last one.
func negotiate(variants []variant, acceptEncoding []string) variant {
	weights := parseWeights(strings.Join(acceptEncoding, ","))
	best, bestWeight := variants[len(variants)-1], 0.0
	for _, v := range variants {
		weight, named := weights[v.encoding]
		if !named {
			weight = weights["*"]
		}
		if weight > bestWeight {
			best, bestWeight = v, weight
		}
	}
	return best
}

// parseWeights reads a list such as "br;q=0.5, gzip", and skips what it cannot.
func parseWeights(list string) map[string]float64 {
	weights := map[string]float64{}
	for item := range strings.SplitSeq(strings.ToLower(list), ",") {
		name, parameter, weighed := strings.Cut(item, ";")
		if !weighed {
			parameter = "q=1"
		}
		if weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64); err == nil {
			weights[strings.TrimSpace(name)] = weight
		}
	}
	return weights
}
