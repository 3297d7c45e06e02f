// Feeds cases to the adapter. core/code/runner/runner.cpp describes the lines.
package main

import (
	grazeBufio "bufio"
	grazeFmt "fmt"
	grazeMath "math"
	grazeOs "os"
	grazeRuntime "runtime"
	grazeStrconv "strconv"
	grazeStrings "strings"
)

var grazeSaid grazeStrings.Builder

func grazeRoot(value float64) float64 { return grazeMath.Sqrt(value) }

func grazeOut(path string, value float64) {
	grazeSaid.WriteString(" " + path + "=" + grazeStrconv.FormatFloat(value, 'g', -1, 64))
}

func grazeOutFlag(path string, value bool) {
	grazeOut(path, map[bool]float64{true: 1}[value])
}

func grazeReply(call func([]float64) float64, numbers []float64) (reply string) {
	defer func() {
		problem := recover()
		if problem == nil {
			return
		}
		reply = grazeStrings.ReplaceAll(grazeFmt.Sprint("crash ", problem), "\n", " ")
		for depth := 1; depth < 10; depth++ {
			if _, file, line, _ := grazeRuntime.Caller(depth); grazeStrings.HasSuffix(file, "graze_code.go") {
				reply += grazeFmt.Sprint(" graze_code.go:", line)
			}
		}
	}()
	grazeSaid.Reset()
	return grazeFmt.Sprint("= ", call(numbers)) + grazeSaid.String()
}

func grazeServe(call func([]float64) float64) {
	grazeFmt.Println("\n@graze ready")
	lines := grazeBufio.NewScanner(grazeOs.Stdin)
	lines.Buffer(nil, 1<<22)
	for lines.Scan() {
		var numbers []float64
		for _, word := range grazeStrings.Fields(lines.Text()) {
			number, _ := grazeStrconv.ParseFloat(word, 64)
			numbers = append(numbers, number)
		}
		grazeFmt.Println("@graze " + grazeReply(call, numbers))
	}
}
