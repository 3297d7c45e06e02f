// The desktop's own file dialog, through org.freedesktop.portal.FileChooser on the session bus.
#include <dlfcn.h>
#include <fmt/core.h>
#include <gio/gio.h>

#include <chrono>

#include "os/file_io.hpp"
#include "os/system.hpp"
#include "platform/desktop/system_chooser.hpp"

namespace graze {
namespace {

constexpr const char* portal_name = "org.freedesktop.portal.Desktop";
constexpr const char* request_interface = "org.freedesktop.portal.Request";
/// The portal may have to be started first.
constexpr int longest_portal_wait_ms = 10'000;

template <auto release>
struct GlibRelease {
    void operator()(auto* owned) const { release(owned); }
};
template <class T, auto release>
using GlibOwner = std::unique_ptr<T, GlibRelease<release>>;
using OwnedVariant = GlibOwner<GVariant, g_variant_unref>;

/// Empty if there is no session bus. GLib would start one.
std::string bus_address() {
    if (std::string address = environment_variable("DBUS_SESSION_BUS_ADDRESS"); !address.empty())
        return address;
    const std::string folder = environment_variable("XDG_RUNTIME_DIR");
    if (folder.empty() || stamp_of(folder + "/bus") == FileStamp{}) return {};
    const GlibOwner<char, g_free> escaped(g_dbus_address_escape_value(folder.c_str()));
    return fmt::format("unix:path={}/bus", escaped.get());
}

/// ".png" gives "*.[pP][nN][gG]".
std::string pattern_in_any_case(const std::string& ending) {
    std::string pattern = "*";
    for (const char c : ending)
        pattern += g_ascii_isalpha(c) ? std::string{'[', c, g_ascii_toupper(c), ']'} : std::string{c};
    return pattern;
}

GVariant* portal_filters(const ChooserRequest& request) {
    GVariantBuilder fitting, filters;
    g_variant_builder_init(&fitting, G_VARIANT_TYPE("a(us)"));
    for (const std::string& ending : request.endings)
        g_variant_builder_add(&fitting, "(us)", 0U, pattern_in_any_case(ending).c_str());
    const std::string name = request.endings.size() == 1 ? "*" + request.endings[0] : "Files that fit";
    g_variant_builder_init(&filters, G_VARIANT_TYPE("a(sa(us))"));
    g_variant_builder_add(&filters, "(sa(us))", name.c_str(), &fitting);
    g_variant_builder_add_parsed(&filters, "('All files', [(uint32 0, '*')])");
    return g_variant_builder_end(&filters);
}

GVariant* portal_arguments(const ChooserRequest& request) {
    GVariantBuilder options;
    g_variant_builder_init(&options, G_VARIANT_TYPE_VARDICT);
    g_variant_builder_add(&options, "{sv}", "filters", portal_filters(request));
    g_variant_builder_add(&options, "{sv}", "current_folder",
                          g_variant_new_bytestring(request.folder.c_str()));
    if (request.is_saving) {
        g_variant_builder_add(&options, "{sv}", "current_name",
                              g_variant_new_take_string(g_utf8_make_valid(request.name.c_str(), -1)));
    }
    const std::string parent = request.parent == 0 ? "" : fmt::format("x11:{:x}", request.parent);
    return g_variant_new("(ssa{sv})", parent.c_str(), request.title.c_str(), &options);
}

struct PortalWait {
    bool is_saving;
    std::chrono::steady_clock::time_point asked_at;
    std::optional<FileChoice> choice;

    void take_response(GVariant* response) {
        constexpr guint32 succeeded = 0, ended_otherwise = 2;
        choice = FileChoice{FileChoice::Outcome::unavailable};
        if (g_variant_is_of_type(response, G_VARIANT_TYPE("(ua{sv})")) == FALSE) return;
        guint32 code = 0;
        g_variant_get_child(response, 0, "u", &code);
        // A dialog that failed to open and one that was closed from its title bar differ only in how soon.
        if (code == ended_otherwise &&
            std::chrono::steady_clock::now() - asked_at < std::chrono::milliseconds(500))
            return;
        if (code != succeeded) {
            choice = FileChoice{FileChoice::Outcome::cancelled};
            return;
        }

        const OwnedVariant results(g_variant_get_child_value(response, 1));
        const OwnedVariant uris(g_variant_lookup_value(results.get(), "uris", G_VARIANT_TYPE_STRING_ARRAY));
        if (!uris || g_variant_n_children(uris.get()) == 0) return;
        const char* uri = nullptr;
        g_variant_get_child(uris.get(), 0, "&s", &uri);
        const GlibOwner<char, g_free> path(g_filename_from_uri(uri, nullptr, nullptr));
        if (path) choice = FileChoice{FileChoice::Outcome::chosen, path.get(), is_saving};
    }
};

FileChoice ask_portal(GDBusConnection* bus, GMainContext* context, const ChooserRequest& request,
                      const std::atomic<bool>& closing) {
    PortalWait wait{request.is_saving};
    // The connection is this request's own, so any response on it is the one.
    const guint subscription = g_dbus_connection_signal_subscribe(
        bus, portal_name, request_interface, "Response", nullptr, nullptr, G_DBUS_SIGNAL_FLAGS_NONE,
        [](GDBusConnection*, const char*, const char*, const char*, const char*, GVariant* response,
           void* own) { static_cast<PortalWait*>(own)->take_response(response); },
        &wait, nullptr);
    const OwnedVariant reply(g_dbus_connection_call_sync(
        bus, portal_name, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
        request.is_saving ? "SaveFile" : "OpenFile", portal_arguments(request), G_VARIANT_TYPE("(o)"),
        G_DBUS_CALL_FLAGS_NONE, longest_portal_wait_ms, nullptr, nullptr));
    wait.asked_at = std::chrono::steady_clock::now();
    if (reply) {
        const guint watch = g_bus_watch_name_on_connection(
            bus, portal_name, G_BUS_NAME_WATCHER_FLAGS_NONE, nullptr,
            [](GDBusConnection*, const char*, void* own) {
                std::optional<FileChoice>& choice = static_cast<PortalWait*>(own)->choice;
                if (!choice) choice = FileChoice{FileChoice::Outcome::unavailable};
            },
            &wait, nullptr);
        constexpr gulong microseconds_between_looks = 30'000;
        while (!wait.choice && !closing) {
            if (g_main_context_iteration(context, FALSE) == FALSE) g_usleep(microseconds_between_looks);
        }
        g_bus_unwatch_name(watch);
    }
    g_dbus_connection_signal_unsubscribe(bus, subscription);
    if (reply && !wait.choice) {
        const char* handle = nullptr;
        g_variant_get(reply.get(), "(&o)", &handle);
        const OwnedVariant closed(g_dbus_connection_call_sync(
            bus, portal_name, handle, request_interface, "Close", nullptr, nullptr, G_DBUS_CALL_FLAGS_NONE,
            longest_portal_wait_ms, nullptr, nullptr));
    }
    return wait.choice.value_or(FileChoice{FileChoice::Outcome::unavailable});
}

}  // namespace

std::uintptr_t native_window(GLFWwindow* window) {
    // A GLFW that is built for Wayland lacks it.
    const auto x11_window =
        reinterpret_cast<unsigned long (*)(GLFWwindow*)>(dlsym(RTLD_DEFAULT, "glfwGetX11Window"));
    return x11_window == nullptr ? 0 : x11_window(window);
}

bool may_have_chooser() { return !bus_address().empty(); }

FileChoice run_chooser(const ChooserRequest& request, const std::atomic<bool>& closing) {
    const GlibOwner<GMainContext, g_main_context_unref> context(g_main_context_new());
    g_main_context_push_thread_default(context.get());
    const auto flags = static_cast<GDBusConnectionFlags>(G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION);
    const GlibOwner<GDBusConnection, g_object_unref> bus(
        g_dbus_connection_new_for_address_sync(bus_address().c_str(), flags, nullptr, nullptr, nullptr));
    FileChoice choice{FileChoice::Outcome::unavailable};
    if (bus) {
        choice = ask_portal(bus.get(), context.get(), request, closing);
        g_dbus_connection_close_sync(bus.get(), nullptr, nullptr);
    }
    // What is still queued holds references.
    while (g_main_context_iteration(context.get(), FALSE) != FALSE) {
    }
    g_main_context_pop_thread_default(context.get());
    return choice;
}

}  // namespace graze
