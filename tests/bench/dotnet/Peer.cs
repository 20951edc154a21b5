// The .NET peer, on strings that are already UTF-16. Its arguments and output are those of main.c.
using System.Diagnostics;
using System.Globalization;

string[] lines = File.ReadAllLines(args[0])[1..];
string[] paths = Column(0), respelled = Column(1), folders = Column(2), roots = Column(3);
bool windows = args[1] != "posix";
char separator = windows ? '\\' : '/';
StringComparer comparer = windows ? StringComparer.OrdinalIgnoreCase : StringComparer.Ordinal;
StringComparison comparison = windows ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

Time("equal", () =>
{
    long sum = 0;
    for (int i = 0; i < paths.Length; i++)
        sum += string.Equals(Clean(paths[i]), Clean(respelled[i]), comparison) ? 1 : 0;
    return sum;
});
Time("hash", () =>
{
    long sum = 0;
    foreach (string path in respelled)
        sum += Clean(path).GetHashCode(comparison) & 1;
    return sum;
});
Time("key", () =>
{
    long sum = 0;
    foreach (string path in respelled)
        sum += (windows ? Clean(path).ToUpperInvariant() : Clean(path)).Length > 0 ? 1 : 0;
    return sum;
});
Time("is_within", () =>
{
    long sum = 0;
    for (int i = 0; i < paths.Length; i++)
    {
        string path = Clean(paths[i]), root = Clean(folders[i]);
        bool atBoundary = path.Length == root.Length || (path.Length > root.Length && path[root.Length] == separator);
        sum += atBoundary && path.StartsWith(root, comparison) ? 1 : 0;
    }
    return sum;
});
Time("contains", () =>
{
    long sum = 0;
    string needle = $"{separator}.git{separator}";
    foreach (string path in paths)
        sum += Clean(path).Contains(needle, comparison) ? 1 : 0;
    return sum;
});
Time("insert", () => Fill(paths).Count);
Dictionary<string, int> all = Fill(paths);
Time("lookup", () =>
{
    long sum = 0;
    foreach (string path in respelled)
        sum += all.ContainsKey(Clean(path)) ? 1 : 0;
    return sum;
});
var rootLines = Fill(roots).GetAlternateLookup<ReadOnlySpan<char>>();
Time("nearest", () =>
{
    long sum = 0;
    foreach (string path in paths)
    {
        ReadOnlySpan<char> rest = Clean(path);
        int line;
        while (!rootLines.TryGetValue(rest, out line) && rest.Length > 0)
            rest = rest[..Math.Max(rest.LastIndexOf(separator), 0)];
        sum += line;
    }
    return sum;
});

string[] Column(int field)
{
    string[] texts = [.. lines.Select(line => line.Split('\t')[field]).Where(text => text.Length > 0)];
    GC.Collect(2, GCCollectionMode.Forced, true, true); // so that they lie one after another
    return texts;
}

string Clean(string path) => windows ? path.Replace('/', '\\') : path.Replace("//", "/", StringComparison.Ordinal);

Dictionary<string, int> Fill(string[] keys)
{
    Dictionary<string, int> map = new(comparer);
    for (int i = 0; i < keys.Length; i++)
        map[Clean(keys[i])] = i + 1;
    return map;
}

void Time(string name, Func<long> pass)
{
    // Long enough for the JIT to reach its last tier.
    long answer = 0;
    for (Stopwatch warming = Stopwatch.StartNew(); warming.ElapsedMilliseconds < 600;)
        answer = pass();
    Console.Write($".NET {name} {answer}");
    for (int i = 0; i < 5; i++)
    {
        long start = Stopwatch.GetTimestamp();
        pass();
        double each = Stopwatch.GetElapsedTime(start).TotalNanoseconds / paths.Length;
        Console.Write(" " + each.ToString("F1", CultureInfo.InvariantCulture));
    }
    Console.WriteLine();
}
