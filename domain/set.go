package domain

import "slices"

// These treat a short list as a set that keeps its order. Each may change the list that it is given.

func with[T comparable](set []T, item T) []T {
	if slices.Contains(set, item) {
		return set
	}
	return append(set, item)
}

func without[T comparable](set []T, unwanted T) []T {
	return slices.DeleteFunc(set, func(item T) bool { return item == unwanted })
}

func withOrWithout[T comparable](set []T, item T, in bool) []T {
	if in {
		return with(set, item)
	}
	return without(set, item)
}
