// Graze's stand-in for the min and max that Go has had since 1.21.
package main

type grazeNumber interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

func min[T grazeNumber](least T, others ...T) T {
	for _, other := range others {
		if other < least {
			least = other
		}
	}
	return least
}

func max[T grazeNumber](most T, others ...T) T {
	for _, other := range others {
		if other > most {
			most = other
		}
	}
	return most
}
