<!-- Rings that breathe: fast, slow, and fast again. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <fire>
          <direction type="sequence">360 / (20 + $rank * 40) + 2.7</direction>
          <speed>3</speed>
          <bullet label="diamond">
            <action>
              <changeSpeed><speed>0.4</speed><term>45</term></changeSpeed>
              <wait>70</wait>
              <changeSpeed><speed>1.6 + $rank * 0.5</speed><term>60</term></changeSpeed>
            </action>
          </bullet>
        </fire>
        <repeat>
          <times>19 + $rank * 40</times>
          <action>
            <fire>
              <direction type="sequence">360 / (20 + $rank * 40)</direction>
              <speed>3</speed>
              <bullet label="diamond">
                <action>
                  <changeSpeed><speed>0.4</speed><term>45</term></changeSpeed>
                  <wait>70</wait>
                  <changeSpeed><speed>1.6 + $rank * 0.5</speed><term>60</term></changeSpeed>
                </action>
              </bullet>
            </fire>
          </action>
        </repeat>
        <wait>36 - $rank * 21</wait>
      </action>
    </repeat>
  </action>
</bulletml>
