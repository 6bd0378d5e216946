mod blitter;
mod painting;
mod shapes;
mod sprites;
