# Copies lexpath.3.in, and adds the headers that follow it as sections of the manual page.
# A header is read in paragraphs. A comment at the margin becomes text, and all else code.

function escaped(line) {
    gsub(/\\/, "\\e", line)
    gsub(/-/, "\\-", line)
    gsub(/'/, "\\(aq", line)
    gsub(/`/, "\\(ga", line)
    return "\\&" line
}

# An indented line of a comment is a row of a table, and keeps its layout.
function add_text(line) {
    sub(/^(\/\*| \*) ?/, "", line)
    sub(/ ?\*?\/$/, "", line)
    if (line ~ /^ +- /)
        text = text ".br\n" escaped(substr(line, 2)) "\n"
    else if (line ~ /^  [^ ]/)
        text = text ".br\n" escaped(substr(line, 3)) "\n"
    else if (line == "")
        text = text ".sp\n"
    else {
        sub(/^ +/, "", line)
        text = text escaped(line) "\n"
    }
}

# A declaration is broken after its commas, to fit a terminal.
function add_function(declaration,    count, parts, i, line) {
    sub(/^LEXPATH_API /, "", declaration)
    gsub(/ +/, " ", declaration)
    if (match(declaration, /lexpath_[a-z0-9_]+\(/))
        names = names (names == "" ? "" : ", ") substr(declaration, RSTART, RLENGTH) ")"
    count = split(declaration, parts, ", ")
    line = parts[1]
    for (i = 2; i <= count; i++) {
        if (length(line parts[i]) > 68) {
            code = code escaped(line ",") "\n"
            line = "        " parts[i]
        } else
            line = line ", " parts[i]
    }
    code = code escaped(line) "\n"
}

function last_name(line) {
    sub(/[ ;(].*/, "", line)
    return line
}

function end_paragraph() {
    if (names != "")
        print ".SS " names
    else if (match(code, /(LEXPATH_[A-Z_]+ |lexpath_[a-z0-9_]+[;(])[^\n]*\n$/))
        print ".SS \\&" last_name(substr(code, RSTART))
    if (code != "")
        printf ".PP\n.EX\n%s.EE\n", code
    if (text != "")
        printf ".PP\n%s", text
    names = code = text = ""
}

BEGIN { names = code = text = pending = ""; in_comment = in_cplusplus = 0 }
FILENAME !~ /\.h$/ { print; next }
FNR == 1 { end_paragraph(); print ".SH <" substr(FILENAME, length("include/") + 1) ">" }
/^#ifdef __cplusplus/ { in_cplusplus = 1 }
in_cplusplus { in_cplusplus = $0 !~ /^#(else|endif)/; next }
/^#(if|el|endif|include|define LEXPATH_([A-Z]+_)?H$|define LEXPATH_API)|clang-format|^\/\* ----/ { next }
/^\/\* Marks what/ { next }
/^\/\*/ { in_comment = 1 }
in_comment { in_comment = $0 !~ /\*\/$/; add_text($0); next }
/^$/ { end_paragraph(); next }
/^LEXPATH_API/ || pending != "" {
    pending = pending (pending == "" ? "" : " ") $0
    if (/;$/) {
        add_function(pending)
        pending = ""
    }
    next
}
{ code = code escaped($0) "\n" }
END { end_paragraph(); print ".SH \"SEE ALSO\"\n.BR lexpath (1)" }
