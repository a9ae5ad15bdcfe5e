package netfile

import (
	"strconv"
	"strings"
)

// numbersUntil reads numbers, with or without commas, up to closing or the end
// of the text. The run is placed at the offset given.
func (s *scanner) numbersUntil(closing byte, at int) run {
	from := len(s.numbers)
	for s.plainNumbers(); ; s.plainNumbers() {
		switch c := s.peek(); {
		case c == closing || c == endOfText || c == '}' && closing == ';':
			return run{at, from, len(s.numbers)}
		case c == ',' || s.syntax == &huginSyntax && (c == '(' || c == ')'):
			s.offset++
		default:
			s.anyNumber(closing)
		}
	}
}

var powersOfTen = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// plainNumbers reads on for as long as the numbers are like 0.25, which is
// most of any large file. Up to 15 digits and their power of ten are both exact
// in a float64, so one division gives the correctly rounded value.
func (s *scanner) plainNumbers() {
	text, i, numbers := s.source, s.offset, s.numbers
	for {
		for i < len(text) && (text[i] == ' ' || text[i] == ',') {
			i++
		}
		end, digits, decimals := i, int64(0), 0
		for ; end < len(text) && text[end]-'0' <= 9; end++ {
			digits = digits*10 + int64(text[end]-'0')
		}
		whole := end - i
		if end < len(text) && text[end] == '.' {
			for end++; end < len(text) && text[end]-'0' <= 9; end++ {
				digits = digits*10 + int64(text[end]-'0')
				decimals++
			}
		}
		if whole == 0 || whole+decimals >= len(powersOfTen) || end == len(text) || !s.ends[text[end]] {
			break
		}
		numbers, i = append(doubled(numbers), float64(digits)/powersOfTen[decimals]), end
	}
	s.offset, s.numbers = i, numbers
}

func (s *scanner) anyNumber(closing byte) {
	text := s.peekWord()
	x, err := strconv.ParseFloat(text, 64)
	// ParseFloat also takes NaN, infinities and hexadecimal.
	if err != nil || strings.ContainsAny(text, "nNxX") {
		if closing == endOfText {
			s.unexpected("a number")
		} else {
			s.unexpected(`a number or "` + string(closing) + `"`)
		}
		return
	}
	s.numbers = append(doubled(s.numbers), x)
	s.offset += len(text)
}
