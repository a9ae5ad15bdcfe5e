package elim

func addRunsTimesRuns(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		x, y, z := x[at:][:run], y[oy[i]:][:run], z[oz[i]:][:run]
		for k := range x {
			x[k] += float64(y[k] * z[k])
		}
	}
}

func addRunsTimesEntries(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		if entry := z[oz[i]]; entry != 0 {
			x, y := x[at:][:run], y[oy[i]:][:run]
			for k := range x {
				x[k] += float64(y[k] * entry)
			}
		}
	}
}

func addDots(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		y, z := y[oy[i]:][:run], z[oz[i]:][:run]
		sum := 0.0
		for k := range y {
			sum += float64(y[k] * z[k])
		}
		x[at] += sum
	}
}
