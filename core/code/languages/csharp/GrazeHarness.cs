// Feeds cases to the adapter. core/code/runner/runner.cpp describes the lines.
static class GrazeHarness
{
    static readonly System.IFormatProvider Plain = System.Globalization.CultureInfo.InvariantCulture;

    static readonly System.Text.StringBuilder Said = new System.Text.StringBuilder();

    public static void Out(string path, double value)
    {
        Said.Append(' ').Append(path).Append('=').Append(value.ToString("R", Plain));
    }

    public static void Serve(System.Func<double[], double> call)
    {
        var answers = System.Console.Out;
        System.Console.SetOut(System.IO.TextWriter.Null);
        System.Console.SetError(System.IO.TextWriter.Null);
        answers.WriteLine("@graze ready");
        for (string line; (line = System.Console.ReadLine()) != null;)
        {
            var numbers = System.Array.ConvertAll(line.Split(' '), word => double.Parse(word, Plain));
            answers.WriteLine("@graze " + Reply(call, numbers));
        }
    }

    static string Reply(System.Func<double[], double> call, double[] numbers)
    {
        try
        {
            Said.Clear();
            return "= " + call(numbers).ToString("R", Plain) + Said;
        }
        catch (System.Exception problem)
        {
            string text = $"crash {problem.GetType().Name}: {problem.Message.Replace('\n', ' ')}";
            var places = problem.StackTrace.Replace(":line ", ":").Split('\n');
            var place = System.Array.Find(places, one => one.Contains("graze_code.cs:"));
            return place == null ? text : $"{text} {place.Substring(place.IndexOf("graze_code.cs:"))}";
        }
    }
}
