"""A TCP relay that holds everything for a while, so that the game can be tried as if from far away."""

import asyncio
from contextlib import suppress


async def start_relay(host: str, port: int, round_trip: float) -> int:
    """To that port of this machine. Gives the port that it listens on."""

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop, held = asyncio.get_running_loop(), asyncio.Queue[tuple[float, bytes]](1024)

        async def deliver() -> None:
            while (taken := await held.get())[1]:
                await asyncio.sleep(taken[0] - loop.time())
                if not writer.is_closing():
                    writer.write(taken[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                await held.put((loop.time() + round_trip / 2, data))
        await held.put((0, b""))
        await delivering

    async def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):  # The game is ending.
            far_reader, far_writer = await asyncio.open_connection(host, port)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    listening: int = (await asyncio.start_server(accept, host, 0)).sockets[0].getsockname()[1]
    return listening
