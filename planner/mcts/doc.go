// Package mcts chooses an action by Monte Carlo tree search, with the UCT rule of
// Kocsis and Szepesvári, "Bandit Based Monte-Carlo Planning" (2006).
//
// A [Domain] says what can be done in a state, what comes of it, and how good a
// state is. There is no target state: [Search] looks a few steps ahead for the
// highest score, and the caller performs the first step and searches again.
//
// Each iteration walks from the root to the depth limit. It takes an untried action
// at random where there is one, and otherwise the child with the highest
//
//	mean + Exploration * sqrt(ln(visits of the parent) / visits of the child)
//
// with means scaled from 0 to 1 by the values seen so far. A path is worth its
// discounted gains in score up to its best stopping point, so sooner is better.
// Actions are taken to have one outcome. Every state is therefore made and scored
// once, finished branches are left alone, and the choice is the action with the
// best path. Equals have equal chances, whatever their order.
//
// A search makes at most Iterations * Depth states. With a [Diff] as the state, each
// costs only what its action changed. One seed gives one tree on every platform.
//
// It is not for games with an opponent, nor for proving that a plan is shortest:
// see packages maid and strips.
package mcts
