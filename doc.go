// Package dialogsim gives a game characters who reason about a mystery.
//
// Each character has exact Bayesian beliefs, picks each sentence by solving a
// game against the listener, and lies only when it pays. A [Playthrough] is one
// case and its inquiry, and is all that a game needs:
//
//	game, err := dialogsim.New(ctx, dialogsim.Options{Seed: 7})
//	for err == nil && !game.Done() {
//		var step dialogsim.Step
//		if step, err = game.Step(ctx, 0); step.Turn != nil {
//			fmt.Println(step.Turn.Speaker+":", step.Turn.Text)
//		}
//	}
//
// One seed gives one story on every platform. The packages beneath this one (bn,
// maid, beliefs, dialog and the rest) can also be used alone.
package dialogsim
