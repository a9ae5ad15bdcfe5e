package vector

func mul(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		x, y, z := x[at:][:run], y[oy[i]:][:run], z[oz[i]:][:run]
		for k := range x {
			x[k] = y[k] * z[k]
		}
	}
}

func addMul(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		x, y, z := x[at:][:run], y[oy[i]:][:run], z[oz[i]:][:run]
		for k := range x {
			x[k] += float64(y[k] * z[k])
		}
	}
}

func addScaled(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		if entry := z[oz[i]]; entry != 0 {
			x, y := x[at:][:run], y[oy[i]:][:run]
			for k := range x {
				x[k] += float64(y[k] * entry)
			}
		}
	}
}

func addDot(x, y, z []float64, ox, oy, oz []int32, run int) {
	for i, at := range ox {
		y, z := y[oy[i]:][:run], z[oz[i]:][:run]
		var a, b, c, d float64
		for ; len(y) >= 4 && len(z) >= 4; y, z = y[4:], z[4:] {
			a += float64(y[0] * z[0])
			b += float64(y[1] * z[1])
			c += float64(y[2] * z[2])
			d += float64(y[3] * z[3])
		}
		sum := (a + c) + (b + d)
		for k := range y {
			sum += float64(y[k] * z[k])
		}
		x[at] += sum
	}
}

func sumMul(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat) {
	for i := range ox {
		for n := range r.Count {
			addMul(x, y[n*r.Y:], z[n*r.Z:], ox[i:i+1], oy[i:], oz[i:], run)
		}
	}
}

func sumScaled(x, y, z []float64, ox, oy, oz []int32, run int, r *Repeat) {
	for i := range ox {
		for n := range r.Count {
			addScaled(x, y[n*r.Y:], z[n*r.Z:], ox[i:i+1], oy[i:], oz[i:], run)
		}
	}
}

func addStrided(x, y, z []float64, ox, oy, oz []int32, r *Repeat) {
	for i, at := range ox {
		x, y, z := x[at:], y[oy[i]:], z[oz[i]:]
		for n := range r.Count {
			x[n*r.X] += float64(y[n*r.Y] * z[n*r.Z])
		}
	}
}
