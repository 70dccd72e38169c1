"""The program that PyScript runs in the worker: the only Python that knows about Pyodide."""

import asyncio
import gc
import json
import sys

import bridgecard_host as host
from pyodide.ffi import JsException, to_js

from bridgecard.memory import collect_seldom
from bridgecard.page import bundles, dispatch

collect_seldom()
installing = asyncio.Lock()


async def install(name):
    async with installing:
        try:
            if wheels := list(await host.fetchBundle(name)):
                bundles.notice_new_files()
                import micropip

                await micropip.install(wheels, deps=False)
            host.installed(name)
        finally:
            host.idle()


on_demand = bundles.Bundles(json.loads(host.modules), install)
sys.meta_path.append(on_demand)


async def call(number, name, arguments, blobs, marker):
    def work():
        host.running(number)
        return dispatch.answer(name, arguments, [blob.to_bytes() for blob in blobs], marker)

    try:
        return to_js(await on_demand.run(work))
    except JsException as error:
        if hasattr(error, "bundle"):
            host.missed(number, error.bundle, error.message)
        raise
    finally:
        gc.enable()


__export__ = ["call"]
