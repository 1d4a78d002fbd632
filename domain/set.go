package domain

import "slices"

// marked puts an item in a set, or takes it out, keeping the order of the rest.
func marked[T comparable](set []T, item T, in bool) []T {
	switch {
	case !in:
		return without(set, item)
	case slices.Contains(set, item):
		return set
	}
	return append(set, item)
}

func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(list, func(item T) bool { return item == unwanted })
}
