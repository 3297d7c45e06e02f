package audit;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;

/** Feeds cases to the adapter. core/code/runner/runner.cpp describes the lines. */
final class GrazeHarness {
    interface Call {
        double answer(double[] numbers) throws Exception;
    }

    private static final StringBuilder SAID = new StringBuilder();

    private GrazeHarness() {}

    static void out(String path, double value) {
        SAID.append(' ').append(path).append('=').append(value);
    }

    static void serve(Call call) throws IOException {
        PrintStream answers = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        answers.println("@graze ready");
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            String[] words = line.split(" ");
            double[] numbers = new double[words.length];
            for (int i = 0; i < words.length; i++) numbers[i] = Double.parseDouble(words[i]);
            answers.println("@graze ".concat(reply(call, numbers)));
        }
    }

    private static String reply(Call call, double[] numbers) {
        try {
            SAID.setLength(0);
            return "= ".concat(Double.toString(call.answer(numbers))).concat(SAID.toString());
        } catch (Throwable problem) {
            // A null field is one that Graze did not fill.
            boolean isUnfit = problem instanceof LinkageError || String.valueOf(problem.getMessage()).contains("\"this.");
            StringBuilder text = new StringBuilder(isUnfit ? "unfit " : "crash ");
            text.append(problem.toString().replace('\n', ' ').replace("java.lang.", ""));
            for (StackTraceElement place : problem.getStackTrace()) {
                if (!"graze_code.java".equals(place.getFileName())) continue;
                return text.append(" graze_code.java:").append(place.getLineNumber()).toString();
            }
            return text.toString();
        }
    }
}
