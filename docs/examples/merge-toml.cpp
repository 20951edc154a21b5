// Merges a portable profile with one platform's overlay, by that platform's rules, on any host.
#include <iostream>
#include <lexpath.hpp>
#include <toml++/toml.h>

struct Grant {
    std::string access, file;
};

template <class... Words> [[noreturn]] static void fail(const Words &...words)
{
    throw std::runtime_error((std::string() += ... += words));
}

static void load(lexpath::map<Grant> &grants, const toml::table &overlay, const std::string &file,
                 int depth = 0)
try {
    const auto target = lexpath::dialect_from_name(overlay["dialect"].value_or(""));
    const auto lookup = [&](auto name) {
        return overlay["variables"][name].template value<std::string>();
    };
    const toml::table profile = toml::parse_file(file);
    if (const auto include = profile["include"].value<std::string>()) {
        if (depth == 16)
            fail(file, ": includes are nested too deeply");
        const auto host = lexpath::native_dialect();
        load(grants, overlay, lexpath::join(host, lexpath::parent(host, file).value(), *include),
             depth + 1);
    }
    const std::string base = lexpath::expand(target, "${PROJECT}", lookup);
    for (const auto &[declared, value] :
         profile["access"].is_table() ? *profile["access"].as_table() : toml::table()) {
        const std::string path =
            lexpath::resolve(target, base, lexpath::expand(target, declared, lookup));
        const Grant grant{value.value_or("none"), file};
        const auto [known, first] = grants.try_emplace(path, grant).first;
        if (first.access != grant.access)
            fail(file, " has ", path, " as ", grant.access, ", but ", first.file, " has ", known,
                 " as ", first.access);
    }
} catch (const lexpath::error &error) {
    fail(file, ": ", error.what());
}

int main(int argc, char **argv)
try {
    if (argc != 3)
        fail("usage: merge-toml PROFILE.toml OVERLAY.toml");
    const toml::table overlay = toml::parse_file(argv[2]);
    lexpath::map<Grant> grants(lexpath::dialect_from_name(overlay["dialect"].value_or("")));
    load(grants, overlay, argv[1]);
    load(grants, overlay, argv[2]);
    grants.prune([](const Grant &own, const Grant &above) { return own.access == above.access; });
    for (const auto [path, grant] : grants.sorted())
        std::cout << grant.access << '\t' << path << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
