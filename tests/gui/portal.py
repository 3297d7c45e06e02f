"""Stands in for the desktop's file dialog, on a test's own bus. Usage: portal.py FOLDER

Each call is noted in FOLDER/asked. The answer waits for FOLDER/answer: a path, or nothing for Cancel.
"""
import pathlib
import sys

from gi.repository import Gio, GLib

FOLDER = pathlib.Path(sys.argv[1])
REQUEST = "/org/freedesktop/portal/desktop/request/test"
CALL = '<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>'
CHOOSER, REQUESTS = Gio.DBusNodeInfo.new_for_xml(f"""<node>
  <interface name="org.freedesktop.portal.FileChooser">
    <method name="OpenFile">{CALL}</method><method name="SaveFile">{CALL}</method>
  </interface>
  <interface name="org.freedesktop.portal.Request"><method name="Close"/></interface>
</node>""").interfaces
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
waiting = []


def note(text):
    with open(FOLDER / "asked", "a", encoding="utf-8") as log:
        print(text, file=log)


def on_call(_bus, sender, _path, _interface, method, arguments, call):
    waiting[:] = [] if method == "Close" else [sender]
    call.return_value(None if method == "Close" else GLib.Variant("(o)", [REQUEST]))
    note(f"{method} {arguments}")


def answer():
    file = FOLDER / "answer"
    if waiting and file.exists():
        path = file.read_text(encoding="utf-8")
        file.unlink()
        results = {"uris": GLib.Variant("as", [pathlib.Path(path).as_uri()])} if path else {}
        bus.emit_signal(waiting.pop(), REQUEST, REQUESTS.name, "Response", GLib.Variant("(ua{sv})", (0 if path else 1, results)))
    return True


bus.register_object("/org/freedesktop/portal/desktop", CHOOSER, on_call)
bus.register_object(REQUEST, REQUESTS, on_call)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: note("Ready"))
GLib.timeout_add(20, answer)
GLib.MainLoop().run()
