package domain

import "tenfoot/domain/refusal"

// requireOneOf checks a choice that must be made.
func requireOneOf[T ~string](faults *refusal.Faults, at refusal.Pointer, value T, choices ...T) {
	faults.Required(at, string(value))
	refusal.OneOf(faults, at, value, choices...)
}

// checkChoice is requireOneOf for what a request is about. If that is left out, the fault asks for it and lists the choices.
func checkChoice[T ~string](faults *refusal.Faults, at refusal.Pointer, value T, question string, choices []T) {
	if value == "" {
		faults.Add(at, "Say %s: %s.", question, refusal.List(choices))
	}
	refusal.OneOf(faults, at, value, choices...)
}
