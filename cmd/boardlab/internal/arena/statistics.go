package arena

import "math"

// A sample is a score, a count or a duration. No function here takes an empty list.
type sample interface{ ~int | ~int64 }

func mean[T sample](values []T) float64 {
	sum := 0.0
	for _, value := range values {
		sum += float64(value)
	}
	return sum / float64(len(values))
}

// standardError is that of the mean; one value gives no estimate, and 0.
func standardError[T sample](values []T) float64 {
	if len(values) == 1 {
		return 0
	}
	centre, squares, n := mean(values), 0.0, float64(len(values))
	for _, value := range values {
		squares += math.Pow(float64(value)-centre, 2)
	}
	return math.Sqrt(squares / (n - 1) / n)
}

func median[T sample](sorted []T) float64 {
	return (float64(sorted[(len(sorted)-1)/2]) + float64(sorted[len(sorted)/2])) / 2
}

// percentile goes by the nearest rank, so it is always one of the values.
func percentile[T sample](sorted []T, percent int) float64 {
	return float64(sorted[(len(sorted)*percent+99)/100-1])
}
