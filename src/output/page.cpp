// The offline file is web/watch.html with everything that it refers to put inside it as data: URLs.
// Its modules stay modules, and find each other through an import map.

#include "output/page.hpp"

#include <fmt/core.h>

#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "common/sizes.hpp"
#include "output/events.hpp"
#include "output/web_files.hpp"

namespace hotpotato::output {
namespace {

using Modules = std::map<std::string, std::string>;  // From a path in web/ to a data: URL.

std::string_view file_at(std::string_view path) {
  const auto file = web_file(path);
  if (!file) throw std::logic_error(fmt::format("the player needs web/{}", path));
  return *file;
}

// Replaces each quoted string that starts with `start` and follows `before`.
std::string replace_quoted(std::string_view text, std::string_view before, std::string_view start,
                           const std::function<std::string(std::string_view)>& replacement) {
  const std::string opening = fmt::format("{}\"{}", before, start);
  std::string replaced;
  for (auto at = text.find(opening); at != std::string_view::npos; at = text.find(opening)) {
    const std::size_t first = at + before.size() + 1;
    const std::size_t end = text.find('"', first);
    replaced.append(text.substr(0, first)).append(replacement(text.substr(first, end - first)));
    text.remove_prefix(end);
  }
  return replaced.append(text);
}

// It can stand between double quotes in HTML and in JSON.
std::string data_url(std::string_view type, std::string_view text) {
  constexpr std::string_view special = "\"#%&<>\\";
  std::string url = fmt::format("data:{};charset=utf-8,", type);
  for (const char letter : text) {
    if (letter >= ' ' && letter <= '~' && special.find(letter) == std::string_view::npos) {
      url += letter;
    } else {
      url += fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
  }
  return url;
}

// "../dom.js", imported by "watch/main.js", is "dom.js". Modules are at most one folder deep.
std::string resolve(std::string_view specifier, std::string_view importer) {
  if (specifier.starts_with("../")) return std::string(specifier.substr(3));
  return fmt::format("{}{}", importer.substr(0, importer.find('/') + 1), specifier.substr(2));
}

// Nothing can be relative to a data: URL, so each import is rewritten to its name in the map.
void add_module(const std::string& path, Modules& modules) {
  if (!modules.try_emplace(path).second) return;
  const std::string source =
      replace_quoted(file_at(path), " from ", ".", [&](std::string_view specifier) {
        std::string imported = resolve(specifier, path);
        add_module(imported, modules);
        return imported;
      });
  modules[path] = data_url("text/javascript", source);
}

std::string inline_files(std::string_view html, Modules& modules) {
  constexpr std::string_view folder = "/static/";
  return replace_quoted(html, "=", folder, [&](std::string_view url) {
    const std::string path(url.substr(folder.size()));
    if (path.ends_with(".css")) return data_url("text/css", file_at(path));
    if (path.ends_with(".svg")) return data_url("image/svg+xml", file_at(path));
    add_module(path, modules);
    return data_url("text/javascript", fmt::format("import \"{}\";", path));
  });
}

void write_import_map(const Modules& modules, Sink& out) {
  out.write(R"(<script type="importmap">{"imports":{)");
  std::string_view before = "\n";
  for (const auto& [path, url] : modules) {
    out.print(R"({}"{}":"{}")", std::exchange(before, ",\n"), path, url);
  }
  out.write("}}</script>\n");
}

// Only a "<" can end a script element early, and in JSON one can only be inside a string.
void write_inert(std::string_view json, Sink& out) {
  for (auto at = json.find('<'); at != std::string_view::npos; at = json.find('<')) {
    out.write(json.substr(0, at));
    out.write("\\u003c");
    json.remove_prefix(at + 1);
  }
  out.write(json);
}

// A long game is cut between events into several JSON objects, which the page reads one at a time:
// a single one would freeze the browser, and could be longer than its longest string.
void write_game(Simulation simulation, Sink& out) {
  constexpr std::size_t part_bytes = mebibyte;
  constexpr std::string_view open_part = R"(<script type="application/json" class="game">)";
  constexpr std::string_view next_event = R"(,{"type":)";  // A name's quotes would be escaped.
  std::size_t bytes = 0;
  Sink json([&](std::string_view text) {
    bytes += text.size();
    const std::size_t cut = bytes > part_bytes ? text.find(next_event) : std::string_view::npos;
    if (cut != std::string_view::npos) {
      write_inert(text.substr(0, cut), out);
      out.print("]}}</script>\n{}{{\"events\":[", open_part);
      text.remove_prefix(cut + 1);
      bytes = 0;
    }
    write_inert(text, out);
  });
  out.write(open_part);
  write_events_json(std::move(simulation), json);
  json.flush();
  out.write("</script>\n");
}

}  // namespace

void write_page(Simulation simulation, Sink& out) {
  Modules modules;
  const std::string inlined = inline_files(file_at("watch.html"), modules);
  const std::string_view html = inlined;
  const std::size_t first_script = html.find("<script");
  const std::size_t body_end = html.rfind("</body>");
  out.write(html.substr(0, first_script));
  write_import_map(modules, out);
  out.write(html.substr(first_script, body_end - first_script));
  write_game(std::move(simulation), out);
  out.write(html.substr(body_end));
}

}  // namespace hotpotato::output
