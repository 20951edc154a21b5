// Merges a portable profile with one platform's overlay, by that platform's rules, on any host.
#include <iostream>
#include <lexpath.hpp>
#include <toml++/toml.h>

using Grants = lexpath::map<std::pair<std::string, std::string>>; // an access, and its file

template <class... Words> static void require(bool holds, const Words &...words)
{
    if (!holds)
        throw std::runtime_error((std::string() += ... += words));
}

static void load(Grants &grants, const toml::table &overlay, const std::string &file, int depth = 0)
try {
    const auto target = lexpath::dialect_from_name(overlay["dialect"].value_or(""));
    const auto host = lexpath::native_dialect();
    const auto lookup = [&](std::string_view name) {
        return overlay["variables"][name].value<std::string>();
    };
    const std::string base = lexpath::locate(target, "", "${PROJECT}", lookup);
    const toml::table profile = toml::parse_file(file);
    require(profile["access"].is_table(), file, ": there is no table 'access'");
    for (const auto &[key, value] : profile)
        require(key == "access" || key == "dialect" || key == "variables" ||
                    (key == "include" && value.is_string()),
                file, ": '", key, "' is unknown or of the wrong type");
    if (const auto include = profile["include"].value<std::string>()) {
        require(depth < 16, file, ": includes are nested too deeply");
        load(grants, overlay, lexpath::join(host, *lexpath::parent(host, file), *include),
             depth + 1);
    }
    for (const auto &[declared, value] : *profile["access"].as_table()) {
        const std::string access = value.value_or("");
        require(access == "none" || access == "read" || access == "write", file, ": '", declared,
                "': the access is none, read or write");
        const std::string path = lexpath::locate(target, base, declared, lookup);
        const auto [known, first] = grants.try_emplace(path, access, file).first;
        require(first.first == access, file, " has ", path, " as ", access, ", but ", first.second,
                " has ", known, " as ", first.first);
    }
} catch (const lexpath::error &error) {
    require(false, file, ": ", error.what());
}

int main(int argc, char **argv)
try {
    require(argc == 3, "usage: merge-toml PROFILE.toml OVERLAY.toml");
    const toml::table overlay = toml::parse_file(argv[2]);
    Grants grants(lexpath::dialect_from_name(overlay["dialect"].value_or("")));
    load(grants, overlay, argv[1]);
    load(grants, overlay, argv[2]);
    grants.prune([](const auto &own, const auto &above) { return own.first == above.first; });
    for (const auto [path, grant] : grants.sorted())
        std::cout << grant.first << '\t' << path << '\n';
} catch (const toml::parse_error &error) {
    std::cerr << error << '\n';
    return 1;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
