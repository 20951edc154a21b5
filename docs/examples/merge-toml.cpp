// merge.c again, in C++ and for TOML. Usage: merge-toml PROFILE.toml OVERLAY.toml
#include <iostream>
#include <lexpath/map.h>
#include <list>
#include <memory>
#include <sstream>
#include <toml++/toml.h>

namespace
{

using Map = std::unique_ptr<lexpath_map, decltype(&lexpath_map_free)>;

struct Root {
    std::string file, access, path;
};

lexpath_str view(std::string_view text)
{
    return lexpath_bytes(text.data(), text.size());
}

void require(lexpath_status status, const std::string &where)
{
    if (status != LEXPATH_OK)
        throw std::runtime_error(where + ": " + lexpath_status_message(status));
}

Map new_map(lexpath_dialect dialect)
{
    Map map(lexpath_map_new(dialect), lexpath_map_free);
    require(map ? LEXPATH_OK : LEXPATH_E_MEMORY, "a new map");
    return map;
}

// Resolving refuses a root that is empty, or holds a NUL or `..`.
std::string resolve(lexpath_dialect dialect, std::string_view home, std::string_view declared,
                    const std::string &where)
{
    lexpath_buf out{};
    const std::unique_ptr<lexpath_buf, decltype(&lexpath_buf_free)> owner(&out, lexpath_buf_free);
    require(lexpath_resolve(dialect, view(home), view(declared), &out), where);
    return {out.data, out.size};
}

void add(lexpath_map *merged, Root &root)
{
    lexpath_entry earlier;
    if (lexpath_map_get(merged, view(root.path), &earlier) != LEXPATH_OK) {
        require(lexpath_map_put(merged, view(root.path), &root, nullptr), root.file);
        return;
    }
    const Root &first = *static_cast<const Root *>(earlier.value);
    if (first.access != root.access)
        throw std::runtime_error(first.file + " has " + first.path + " as " + first.access +
                                 ", but " + root.file + " has " + root.path + " as " + root.access);
}

// A root is redundant only below another that grants the same.
void print_minimal_roots(lexpath_dialect dialect, std::list<Root> &roots, std::string access)
{
    const Map chosen = new_map(dialect);
    for (Root &root : roots)
        if (root.access == access)
            add(chosen.get(), root);
    access.resize(6, ' ');
    auto print = [](const lexpath_entry *entry, void *label) {
        return (std::cout << *static_cast<std::string *>(label) << entry->path.data << '\n').good();
    };
    require(lexpath_map_walk_roots(chosen.get(), LEXPATH_SORTED_ORDER, print, &access), "sorting");
}

void merge(const std::string &profile, const std::string &overlay)
{
    const toml::table platform = toml::parse_file(overlay);
    const std::string home = platform["home"].value_or("");
    lexpath_dialect dialect = LEXPATH_POSIX;
    require(lexpath_dialect_from_name(platform["dialect"].value_or(""), &dialect), overlay);
    require(lexpath_is_absolute(dialect, view(home)) ? LEXPATH_OK : LEXPATH_E_ANCHOR,
            overlay + ": home");

    std::list<Root> roots;
    const Map merged = new_map(dialect);
    for (const auto &[file, table] :
         {std::pair{profile, toml::parse_file(profile)}, {overlay, platform}}) {
        for (const std::string access : {"read", "write"}) {
            for (size_t i = 0; table[access][i]; i++) {
                std::ostringstream where;
                where << file << ": " << access << " root " << i + 1;
                roots.push_back({file, access,
                                 resolve(dialect, home, table[access][i].value_or(std::string()),
                                         where.str())});
                add(merged.get(), roots.back());
            }
        }
    }
    print_minimal_roots(dialect, roots, "read");
    print_minimal_roots(dialect, roots, "write");
}

} // namespace

int main(int argc, char **argv)
{
    try {
        if (argc != 3)
            throw std::runtime_error("usage: merge-toml PROFILE.toml OVERLAY.toml");
        merge(argv[1], argv[2]);
        return 0;
    } catch (const toml::parse_error &error) {
        std::cerr << error << '\n';
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
    }
    return 1;
}
