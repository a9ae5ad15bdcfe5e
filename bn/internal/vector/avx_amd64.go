//go:build !purego

package vector

import "golang.org/x/sys/cpu"

var hasAVX = cpu.X86.HasAVX

//go:noescape
func mulAVX(x, y, z []float64, ox, oy, oz []int32, run int)

//go:noescape
func addMulAVX(x, y, z []float64, ox, oy, oz []int32, run int)

//go:noescape
func addScaledAVX(x, y, z []float64, ox, oy, oz []int32, run int)

//go:noescape
func addDotAVX(x, y, z []float64, ox, oy, oz []int32, run int)
